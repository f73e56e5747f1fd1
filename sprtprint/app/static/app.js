"use strict";

const on = (name, handler) => document.addEventListener(name, handler);

on("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// The second half of a double click would land on whatever came next.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
}, true);

on("change", ({ target }) => {
  if ("send" in target.dataset) {
    if (target.files.length) target.form.requestSubmit();
  } else if (target.form?.id === "choices" && !["kind", "bank"].includes(target.name)) {
    // Those two first change the list of skills, which then asks for the preview.
    htmx.trigger(document.body, "choices-changed");
  }
  showWhatApplies();
});

on("input", ({ target }) => {
  if (target.type === "range") {
    document.querySelector(`output[for="${target.id}"]`).value = `${target.value}%`;
  }
});

function showWhatApplies() {
  const kind = document.querySelector("#choices [name=kind]:checked")?.value;
  for (const part of document.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").includes(kind);
  }
}

function showTicked() {
  const first = document.querySelector(".skills input:checked");
  const box = first?.closest(".box");
  if (box) box.scrollTop = first.parentElement.offsetTop - 30;
}

// Files may be dropped anywhere on a page that takes them.
const dropTarget = () => document.querySelector("form[data-drop]");
on("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  dropTarget()?.classList.add("over");
});
on("dragleave", () => dropTarget()?.classList.remove("over"));
on("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  const form = dropTarget();
  if (!form) return;
  form.classList.remove("over");
  form.elements.file.files = event.dataTransfer.files;
  if ("send" in form.elements.file.dataset) form.requestSubmit();
});

on("keydown", (event) => {
  const typing = event.target.matches("textarea, select, input:not([type=checkbox])");
  const pressing = event.key === "Enter" && event.target.matches("a, button");
  if (typing || pressing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!document.querySelector(".settle")) return;
  const key = CSS.escape(event.key.toLowerCase());
  const control = document.querySelector(`[data-key="${key}"]`);
  if (control) {
    event.preventDefault();
    control.click();
  }
});

on("htmx:beforeRequest", ({ detail }) => {
  if (detail.elt.matches("form")) document.getElementById("alert").replaceChildren();
});
on("htmx:sendError", () => (document.getElementById("offline").hidden = false));
on("skills-shown", showTicked);

// A page that comes back from the browser's memory would show what is no longer so.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
  showWhatApplies();
  showTicked();
});
