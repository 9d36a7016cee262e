// Makes each press on the table page count once, and for the button that the player saw.

import { hasMovedOn, token } from "./seat.js";

// The answer to a move can come between the halves of a double click, with a new button in the same place.
const DOUBLE_CLICK = 700;
let movedAt = -DOUBLE_CLICK;
let pressedInPrompt = false;

document.addEventListener("htmx:beforeRequest", ({ target, detail }) => {
  if (detail.requestConfig.verb === "post") pressedInPrompt = Boolean(target.closest("#prompt"));
});
document.addEventListener("answered", () => {
  const moved = hasMovedOn();
  if (moved || pressedInPrompt) movedAt = performance.now();
  // What comes next is at the top of the page, wherever the last move was picked.
  if (moved) scrollTo({ top: 0 });
});

// News of another player's move can put another move on the red button under the player's finger.
const armed = () => document.querySelector("#send:enabled")?.value;
let wasArmed;
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  wasArmed = detail.requestConfig.verb === "get" && armed();
});
document.addEventListener("htmx:afterSwap", () => {
  if (wasArmed && wasArmed !== armed()) movedAt = performance.now();
});

document.addEventListener("click", (event) => {
  if (performance.now() - movedAt > DOUBLE_CLICK) return;
  if (event.target.closest("#prompt button") || event.detail > 1) event.preventDefault();
  else movedAt = -DOUBLE_CLICK;
});

// A button holds the draft as it stood when the button was drawn. So a quick second tap waits for
// the answer to the first, and then presses the button of the same name.
let taps = [];
document.addEventListener("click", (event) => {
  const button = event.target.closest(':is(#play, #orders) button[name="pick"][aria-label]');
  if (!button || event.defaultPrevented || !document.body.classList.contains("busy")) return;
  event.preventDefault();
  taps.push({ label: button.ariaLabel, token: token() });
});
document.addEventListener("answered", () => {
  taps = taps.filter((tap) => tap.token === token());
  while (taps.length) {
    const { label } = taps.shift();
    const buttons = [...document.querySelectorAll(":is(#play, #orders) button")];
    const button = buttons.find(({ ariaLabel, disabled }) => ariaLabel === label && !disabled);
    if (button) return button.click();
  }
});

document.addEventListener("click", ({ target }) => {
  const toast = target.closest(".toast");
  if (toast) toast.hidden = true;
});
