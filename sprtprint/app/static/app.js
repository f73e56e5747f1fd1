"use strict";

const on = (name, handler) => document.addEventListener(name, handler);

on("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if (event.target.matches(".drop")) event.target.classList.add("busy");
});

// The second half of a double click would land on whatever came next.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
}, true);

on("change", ({ target }) => {
  // The app's own pick gives way to the teacher's first, by when it may be scrolled out of sight.
  const suggested = target.name === "skills" && document.querySelector("[data-suggested]");
  if (suggested) {
    suggested.checked = false;
    delete suggested.dataset.suggested;
  }
  if ("send" in target.dataset) {
    if (target.files.length) target.form.requestSubmit();
  } else if (target.form?.id === "choices" && !["kind", "bank"].includes(target.name)) {
    // Those two first change the list of skills, which then asks for the preview.
    htmx.trigger(document.body, "choices-changed");
  }
  showWhatApplies();
});

const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent", numberingSystem: "latn" });
on("input", ({ target }) => {
  if (target.type === "range") {
    document.querySelector(`output[for="${target.id}"]`).value = percent.format(target.value / 100);
  }
});

function showWhatApplies() {
  const kind = document.querySelector("#choices [name=kind]:checked")?.value;
  for (const part of document.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").includes(kind);
  }
}

function showTicked() {
  // The next skill to tick comes after the last that is.
  const last = [...document.querySelectorAll(".skills input:checked")].pop();
  const box = last?.closest(".box");
  if (box) box.scrollTop = last.parentElement.offsetTop - 90;
}

// Files may be dropped anywhere on a page that takes them.
// Where there are two forms, the kind of file decides. Its name is known only once it is dropped.
function dropTarget(event) {
  const forms = [...document.querySelectorAll("form[data-drop]")];
  const ending = event.dataTransfer.files[0]?.name.toLowerCase().split(".").pop();
  const takes = (form) => form.elements.file.accept.split(",").includes(`.${ending}`);
  return forms.find(takes) ?? event.target.closest?.("form[data-drop]") ?? forms[0];
}
const unlight = () => document.querySelector(".over")?.classList.remove("over");
on("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  dropTarget(event)?.classList.add("over");
});
on("dragleave", unlight);
on("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  unlight();
  const form = dropTarget(event);
  if (!form) return;
  form.elements.file.files = event.dataTransfer.files;
  if ("send" in form.elements.file.dataset) form.requestSubmit();
});

on("keydown", (event) => {
  const typing = event.target.matches("textarea, select, input:not([type=checkbox])");
  const pressing = event.key === "Enter" && event.target.matches("a, button");
  if (typing || pressing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!document.querySelector(".settle")) return;
  // On a keyboard for another script, it is the key in that letter's place.
  const typed = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
  const key = CSS.escape(typed.toLowerCase());
  const control = document.querySelector(`[data-key="${key}"]`);
  if (control) {
    event.preventDefault();
    control.click();
  }
});

// Enter in the title shows it in the preview, and prints nothing.
on("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("#choices input")) {
    event.preventDefault();
    htmx.trigger(document.body, "choices-changed");
  }
});

// Changes go in turn, and not from their own forms: each answer replaces those, and htmx drops
// whatever a form that has gone was waiting to send.
let sending = Promise.resolve();
on("submit", (event) => {
  const form = event.target;
  if (!("inPlace" in form.dataset)) return;
  event.preventDefault();
  document.getElementById("alert").replaceChildren();
  const values = new FormData(form, event.submitter);
  const how = { source: "#sender", target: "#page", select: "#page", swap: "outerHTML", values };
  const send = () => htmx.ajax("post", form.getAttribute("action"), how);
  pressed = event.submitter?.id;
  sending = sending.then(send, send);
});

// What was pressed stays where it is on the screen, as the next click is aimed from there.
let pressed, pressedAt;
const pressedTop = () => document.getElementById(pressed)?.getBoundingClientRect().top;
on("htmx:beforeSwap", () => (pressedAt = pressedTop()));
on("htmx:afterSwap", ({ target }) => {
  if (target.id === "page") scrollBy(0, pressedTop() - pressedAt || 0);
});

// A form with a Save button holds its changes until then. The browser asks in its own words.
on("input", ({ target }) => target.form?.querySelector(".stuck") && target.form.classList.add("unsaved"));
const letGo = () => document.querySelector(".unsaved")?.classList.remove("unsaved");
on("click", ({ target }) => target.closest(".stuck a, .stuck [form]") && letGo());
on("htmx:beforeOnLoad", ({ detail }) => detail.xhr.status === 204 && letGo());
addEventListener("beforeunload", (event) => document.querySelector(".unsaved") && event.preventDefault());

on("htmx:sendError", () => (document.getElementById("offline").hidden = false));
on("skills-shown", showTicked);

// A page that comes back from the browser's memory would show what is no longer so.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
  showWhatApplies();
  showTicked();
  // The record's latest skills are at its far end.
  document.querySelector(".scroll:has(.grid)")?.scrollBy(document.dir === "rtl" ? -1e6 : 1e6, 0);
});

// The marking station has started in another tab, and students may see this one.
new BroadcastChannel("sprtprint").onmessage = () => {
  letGo();
  location.reload();
};
