// Brings an order's editor into view when it is opened from the prompt bar, and keeps the focus in the panel.

const editor = () => document.getElementById("order-editor");
const buttons = () => [...document.querySelectorAll("#orders button")];

let pressed = null;

document.addEventListener("submit", ({ target, submitter }) => {
  pressed = { within: target.closest("#prompt, #orders")?.id, name: submitter?.ariaLabel, wasOpen: Boolean(editor()) };
}, { capture: true });

document.addEventListener("answered", () => {
  const { within, name, wasOpen } = pressed ?? {};
  pressed = null;
  if (within && editor() && !wasOpen) editor().scrollIntoView({ block: "nearest" });
  if (within !== "orders" || document.activeElement !== document.body) return;
  const usable = buttons().filter(({ disabled }) => !disabled);
  (usable.find(({ ariaLabel }) => name && ariaLabel === name) ?? usable[0])?.focus({ preventScroll: true });
});
