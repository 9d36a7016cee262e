// Brings an order's editor into view when it is opened from the prompt bar, and keeps the panel still under a finger.

import { hasMovedOn } from "./seat.js";

const editor = () => document.getElementById("order-editor");
const panelTop = () => document.getElementById("orders").getBoundingClientRect().top;

let pressed = null;

document.addEventListener("submit", ({ target }) => {
  pressed = { within: target.closest("#prompt, #orders")?.id, wasOpen: Boolean(editor()), top: panelTop() };
}, { capture: true });

document.addEventListener("answered", () => {
  const { within, wasOpen, top } = pressed ?? {};
  pressed = null;
  // The board above may have grown. The browser's own scroll anchoring is off, as it overshoots when both are replaced.
  if (within === "orders" && !hasMovedOn()) scrollBy(0, panelTop() - top);
  if (within && editor() && !wasOpen) editor().scrollIntoView({ block: "nearest" });
});
