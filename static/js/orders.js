// Brings an order's editor into view when it is opened from the prompt bar, and keeps the panel still and the focus in it.

const editor = () => document.getElementById("order-editor");
const panelTop = () => document.getElementById("orders").getBoundingClientRect().top;
const token = () => document.querySelector("[name=token]")?.value;
const buttons = () => [...document.querySelectorAll("#orders button")];

let pressed = null;

document.addEventListener("submit", ({ target, submitter }) => {
  pressed = { within: target.closest("#prompt, #orders")?.id, name: submitter?.ariaLabel, wasOpen: Boolean(editor()), top: panelTop(), asked: token() };
}, { capture: true });

document.addEventListener("answered", () => {
  const { within, name, wasOpen, top, asked } = pressed ?? {};
  pressed = null;
  // The board above may have grown. The browser's own scroll anchoring is off, as it overshoots when both are replaced.
  if (within === "orders" && asked === token()) scrollBy(0, panelTop() - top);
  if (within && editor() && !wasOpen) editor().scrollIntoView({ block: "nearest" });
  if (within !== "orders" || document.activeElement !== document.body) return;
  const usable = buttons().filter(({ disabled }) => !disabled);
  (usable.find(({ ariaLabel }) => name && ariaLabel === name) ?? usable[0])?.focus({ preventScroll: true });
});
