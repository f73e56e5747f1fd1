"use strict";

const station = document.querySelector(".station");
const message = document.getElementById("message");
const video = document.querySelector("video");
const canvas = document.createElement("canvas");
const invitation = message.innerHTML;
// How long each kind of message stays, in milliseconds, unless another sheet is read.
const STAYS = { direction: 7000, again: 9000, failed: 9000, hint: 900 };
const TONES = { direction: [660, 880], again: [440], failed: [220] };
const pause = (time) => new Promise((done) => setTimeout(done, time));
let kind = "", until = 0, sound, cameras = [], chosen = localStorage.getItem("camera");

// The teacher's other tabs load again, and so come here.
new BroadcastChannel("sprtprint").postMessage("locked");

function show(html, newKind) {
  // A student is given time to read where to go.
  if (newKind === "hint" && kind !== "hint" && Date.now() < until - 3000) return;
  if (message.innerHTML !== html || newKind !== "hint") message.innerHTML = html;
  message.className = kind = newKind;
  until = Date.now() + (STAYS[kind] ?? 0);
  for (const [at, pitch] of (TONES[kind] ?? []).entries()) beep(pitch, 0.12 * at);
}

function beep(pitch, delay) {
  sound ??= new AudioContext();
  sound.resume();
  const tone = new OscillatorNode(sound, { frequency: pitch });
  tone.connect(new GainNode(sound, { gain: 0.2 })).connect(sound.destination);
  tone.start(sound.currentTime + delay);
  tone.stop(sound.currentTime + delay + 0.11);
}

const tell = (name) => show(document.getElementById(name).innerHTML, "trouble");

async function openCamera() {
  video.srcObject?.getTracks().forEach((track) => track.stop());
  video.srcObject = null;
  const known = (await navigator.mediaDevices.enumerateDevices()).some((d) => d.deviceId === chosen);
  const size = { width: { ideal: 1920 }, height: { ideal: 1080 } };
  const deviceId = chosen && known ? { exact: chosen } : undefined;
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { ...size, deviceId } });
  await video.play();
  chosen = video.srcObject.getVideoTracks()[0].getSettings().deviceId;
  const devices = await navigator.mediaDevices.enumerateDevices();
  cameras = devices.filter((device) => device.kind === "videoinput").map((d) => d.deviceId);
  document.getElementById("camera").hidden = cameras.length < 2;
}

async function sendFrame() {
  canvas.width = video.videoWidth;
  canvas.height = video.videoHeight;
  canvas.getContext("2d").drawImage(video, 0, 0);
  const body = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.92));
  const answer = await fetch(station.dataset.frames, { method: "POST", body });
  if (answer.status === 409) return location.reload();
  if (!answer.ok) return tell("stopped");
  if (answer.status === 200) show(await answer.text(), answer.headers.get("Station"));
  else if (kind && Date.now() > until) show(invitation, "");
}

async function watch() {
  for (;;) {
    try {
      if (!video.srcObject?.active) await openCamera();
    } catch (error) {
      tell(error.name === "NotAllowedError" ? "refused" : "missing");
      await pause(3000);
      continue;
    }
    // Two tabs must not both send frames.
    if (document.hidden || !video.videoWidth) await pause(300);
    else await Promise.all([sendFrame().catch(() => (tell("stopped"), pause(2000))), pause(60)]);
  }
}

document.getElementById("full").onclick = () => document.documentElement.requestFullscreen();
document.getElementById("camera").onclick = () => {
  localStorage.setItem("camera", (chosen = cameras[(cameras.indexOf(chosen) + 1) % cameras.length]));
  video.srcObject?.getTracks().forEach((track) => track.stop());
};
watch();
