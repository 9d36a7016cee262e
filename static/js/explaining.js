// Says what an icon or a card means: on a tap, on keyboard focus, and on a long press of a button.
// The words are its `title`, and the `<desc>` of each icon in it.

const MOST_SYMBOLS = 3;
const LINGER = 700;
const LONG_PRESS = 500;
const WOBBLE = 10;
const MARGIN = 8;
const CONTROLS = "a, button, summary, label, input, select, textarea";

const tip = Object.assign(document.createElement("div"), { className: "tip", role: "tooltip", hidden: true });
document.body.append(tip);
let explained = null;

function meanings(element) {
  const uses = element.matches("use") ? [element] : [...element.querySelectorAll("use")];
  const symbols = new Set(uses.map((use) => document.getElementById(use.getAttribute("href").slice(1))));
  const descriptions = [...symbols].map((symbol) => symbol?.querySelector("desc")?.textContent);
  return descriptions.filter(Boolean).slice(0, MOST_SYMBOLS);
}

function wordsOf(node) {
  return node.ariaLabel ? ` ${node.ariaLabel}` : node.hasChildNodes() ? [...node.childNodes].map(wordsOf).join("") : node.textContent;
}

function explain(element, lines) {
  explained = lines.some(Boolean) ? element : null;
  tip.hidden = !explained;
  tip.replaceChildren(...lines.filter(Boolean).map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  place();
}

function place() {
  if (!explained) return;
  const { left, width, top, bottom } = explained.getBoundingClientRect();
  const rightmost = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
  const fitsBelow = bottom + tip.offsetHeight + 2 * MARGIN < innerHeight - 54;
  tip.style.left = `${Math.max(MARGIN, Math.min(left + (width - tip.offsetWidth) / 2, rightmost))}px`;
  tip.style.top = `${fitsBelow ? bottom + MARGIN : Math.max(MARGIN, top - tip.offsetHeight - MARGIN)}px`;
}

const dismiss = () => explain(null, []);

function explainPointed(target) {
  const pin = target.closest(".pin.on");
  const line = pin && [...document.querySelectorAll("#since .pin")].find((each) => each.textContent === pin.textContent);
  if (line) return explain(pin, [wordsOf(line.nextElementSibling)]);
  const icon = target.closest("svg.icon, .drawing use");
  const titled = target.closest("[title]");
  const drawing = target.closest(".drawing[aria-label]");
  const element = icon ?? titled ?? drawing;
  if (!element || element === explained || target.closest(".symbols")) return dismiss();
  const told = element === drawing ? [] : meanings(element);
  explain(element, [titled?.title ?? (told.length ? "" : (drawing ?? element).ariaLabel), ...told]);
}

const explainButton = (button) => explain(button, [button.title, ...meanings(button)]);

// By pointer events, since Safari on a phone sends no click from a plain element, and no contextmenu at all.
// A tap on a button presses it, so a finger asks about one by resting on it.
let press = null;

function endPress() {
  clearTimeout(press?.timer);
  press = null;
}

document.addEventListener("pointerdown", ({ target, button, pointerType, clientX, clientY }) => {
  endPress();
  if (button) return;
  press = { target, clientX, clientY, held: pointerType !== "mouse" && target.closest("main button") };
  if (press.held) press.timer = setTimeout(rest, LONG_PRESS);
});

function rest() {
  explainButton(press.held);
  press.hasAsked = Boolean(explained);
}

document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (press && !press.hasAsked && Math.hypot(clientX - press.clientX, clientY - press.clientY) > WOBBLE) endPress();
});
document.addEventListener("pointercancel", endPress);
document.addEventListener("keydown", endPress);

document.addEventListener("pointerup", () => {
  if (!press || press.hasAsked) return;
  const control = press.target.closest(CONTROLS);
  if (!control) explainPointed(press.target);
  else if (control.matches("main button:disabled")) explainButton(control);
  endPress();
});

document.addEventListener("contextmenu", (event) => {
  if (!press?.held) return;
  event.preventDefault();
  rest();
});

// Lifting the finger that asked is not a press.
addEventListener("click", (event) => {
  if (press?.hasAsked && event.detail) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.closest(CONTROLS)) dismiss();
  endPress();
}, { capture: true });

// Only where the focus rests, so that tips do not cover the way for somebody who is passing through.
document.addEventListener("keyup", ({ key, target }) => {
  if (key === "Escape") dismiss();
  if (key !== "Tab" || !target.matches("main :is(button, [title][tabindex])")) return;
  setTimeout(() => target === document.activeElement && explainButton(target), LINGER);
});
document.addEventListener("focusout", ({ target }) => target === explained && dismiss());
document.addEventListener("redrawn", dismiss);
addEventListener("scroll", place, { passive: true });
