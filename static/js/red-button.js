// The red button: Ctrl+Enter presses it from afar, and a screen reader hears what a pick has put on it.
// A game's own script puts a move on it without asking the server: it sends the event "propose" with
// {move, label, caution, reveals}, or with null to give the button back.

import { hasMovedOn } from "./seat.js";

const asDrawn = new WeakMap();

function smallPrint(text) {
  return Object.assign(document.createElement("small"), { textContent: text });
}

document.addEventListener("propose", ({ detail: proposal }) => {
  const button = document.getElementById("send");
  if (!button || !(proposal || asDrawn.has(button))) return;
  if (!asDrawn.has(button)) asDrawn.set(button, { move: button.value, words: [...button.childNodes] });

  const { move, words } = asDrawn.get(button);
  button.value = proposal ? proposal.move : move;
  button.disabled = !button.value;
  if (proposal) {
    const warning = proposal.reveals ? "Cannot be undone" : "";
    button.replaceChildren(proposal.label, smallPrint(proposal.caution ?? ""), smallPrint(warning));
  } else {
    button.replaceChildren(...words);
  }
  for (const aside of button.form.querySelectorAll("[id^=aside]")) aside.hidden = Boolean(proposal);
  const harmless = button.form.elements.harmless;
  if (harmless) harmless.disabled = Boolean(proposal?.reveals);
});

const armed = () => document.querySelector("#send:enabled");

// On a link, these keys open a new tab.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.target.matches("a, input, textarea")) return;
  event.preventDefault();
  if (!event.repeat) armed()?.click();
});

let isPick = false;
let isRedrawn = false;
document.addEventListener("submit", ({ submitter }) => {
  isPick = submitter?.id !== "send";
  isRedrawn = false;
}, { capture: true });
document.addEventListener("redrawn", () => (isRedrawn = true));
document.addEventListener("answered", () => {
  if (!isRedrawn || !isPick || hasMovedOn() || !armed()) return;
  const words = armed().innerText.replace(/\s*\n\s*/g, ". ");
  document.dispatchEvent(new CustomEvent("announce", { detail: `Ready to send: ${words}. Control Enter sends it.` }));
});
