// Says what an icon or a card means: on a tap, on keyboard focus, and on a long press of a button.
// The words are its `title`, and the `<desc>` of each icon in it.

const MOST_SYMBOLS = 3;
const LINGER = 700;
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
  const told = meanings(element === drawing ? tip : element);
  explain(element, [titled?.title ?? (told.length ? "" : (drawing ?? element).ariaLabel), ...told]);
}

document.addEventListener("click", ({ target }) => (target.closest(CONTROLS) ? dismiss() : explainPointed(target)));

// A tap on a button presses it, so a finger asks about one by resting on it.
document.addEventListener("contextmenu", (event) => {
  const button = event.target.closest("main button");
  if (!button || event.pointerType !== "touch") return;
  event.preventDefault();
  explain(button, [button.title, ...meanings(button)]);
});

// Only where the focus rests, so that tips do not cover the way for somebody who is passing through.
document.addEventListener("keyup", ({ key, target }) => {
  if (key === "Escape") dismiss();
  if (key !== "Tab" || !target.matches("main :is(button, [title][tabindex])")) return;
  setTimeout(() => target === document.activeElement && explain(target, [target.title, ...meanings(target)]), LINGER);
});
document.addEventListener("focusout", dismiss);
document.addEventListener("redrawn", dismiss);
addEventListener("scroll", place, { passive: true });
