// Keeps the keyboard's and the screen reader's place when parts of a page are replaced, and reads out
// the part marked data-announce whenever that attribute changes.

const FOCUSABLE = "a[href], button:enabled, summary, input:enabled:not([type=hidden]), select, textarea, [tabindex]";
const NAME_ENDS = /[,.:]/;

const headline = () => document.querySelector("[data-announce]");
const nameOf = (element) => (element.ariaLabel ?? element.textContent).trim();
const within = (part) => [...part.querySelectorAll(FOCUSABLE)];
const announcer = document.getElementById("announcer");

let before = null;

function partAround(element) {
  const part = element.parentElement?.closest("[id]");
  return part ? [{ id: part.id, index: within(part).indexOf(element) }, ...partAround(part).map(({ id }) => ({ id, index: -1 }))] : [];
}

// A button's name goes on to give its state, which may be just what has changed.
function successor({ name, parts }, isSameQuestion) {
  const { id, index } = parts.find(({ id }) => document.getElementById(id)) ?? {};
  const candidates = id ? within(document.getElementById(id)) : [];
  for (const key of [(text) => text, (text) => text.split(NAME_ENDS)[0]]) {
    const alike = candidates.filter((each) => key(nameOf(each)) === key(name));
    if (alike.length) return alike.includes(candidates[index]) ? candidates[index] : alike[0];
  }
  return isSameQuestion ? candidates[Math.min(index, candidates.length - 1)] : null;
}

function announce(words) {
  announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const element = document.activeElement;
  before = {
    key: headline()?.dataset.announce,
    isOwnPress: detail.requestConfig.verb === "post",
    place: element === document.body ? null : { name: nameOf(element), parts: partAround(element) },
  };
});

document.addEventListener("htmx:afterRequest", () => {
  if (!before) return;
  const { key, isOwnPress, place } = before;
  before = null;
  const isSame = key === headline()?.dataset.announce;
  if (!isSame) announce(headline().innerText.replace(/\s*\n\s*/g, ". ").replace(/([.?])\./g, "$1"));
  if (!place || (document.activeElement !== document.body && !document.activeElement.disabled)) return;
  const next = isOwnPress && !isSame ? null : successor(place, isSame);
  (next ?? headline())?.focus({ preventScroll: true });
});

document.addEventListener("announce", ({ detail }) => announce(detail));
