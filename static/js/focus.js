// Keeps the keyboard's and the screen reader's place when parts of a page are replaced, and reads out
// the part marked data-announce whenever that attribute changes.

const FOCUSABLE = "a[href], button:enabled, summary, input:enabled:not([type=hidden]), select, textarea, [tabindex]";
const NAME_ENDS = /[,.:]/;
const TOGETHER = 200;

const headline = (root = document) => root.querySelector("[data-announce]");
const nameOf = (element) => (element.ariaLabel ?? element.textContent).trim();
const within = (part) => [...part.querySelectorAll(FOCUSABLE)];
const announcer = document.getElementById("announcer");

let before = null;
let announcedAt = -TOGETHER;

function idsAround(element) {
  const part = element.parentElement?.closest("[id]");
  return part ? [part.id, ...idsAround(part)] : [];
}

function placeOf(element) {
  const ids = idsAround(element);
  const index = ids.length ? within(document.getElementById(ids[0])).indexOf(element) : -1;
  return { name: nameOf(element), ids, index, isFold: element.matches("summary") };
}

// A button's name goes on to give its state, which may be just what has changed.
function successor({ name, ids, index, isFold }, isSameQuestion) {
  const part = ids.map((id) => document.getElementById(id)).find(Boolean);
  if (!part) return null;
  const candidates = within(part);
  const inPlace = part.id === ids[0] ? candidates[Math.min(index, candidates.length - 1)] : null;
  for (const key of [(text) => text, (text) => text.split(NAME_ENDS)[0]]) {
    const alike = candidates.filter((each) => key(nameOf(each)) === key(name));
    if (alike.length) return alike.includes(inPlace) ? inPlace : alike[0];
  }
  return isSameQuestion || isFold ? inPlace : null;
}

// One answer can bring both a receipt and a new turn.
function announce(words) {
  if (performance.now() - announcedAt > TOGETHER) announcer.replaceChildren();
  announcedAt = performance.now();
  announcer.append(Object.assign(document.createElement("p"), { textContent: words }));
}

function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) to.setAttribute(name, value);
}

// Makes `part` like its replacement, without taking `kept` out of the page.
function replaceAround(kept, twin, part) {
  copyAttributes(twin, kept);
  if (kept === part) return;
  const siblings = [...twin.parentNode.childNodes];
  for (const node of [...kept.parentNode.childNodes]) if (node !== kept) node.remove();
  kept.before(...siblings.slice(0, siblings.indexOf(twin)));
  kept.after(...siblings.slice(siblings.indexOf(twin) + 1));
  replaceAround(kept.parentNode, twin.parentNode, part);
}

// The focus waits on the headline between turns. A screen reader would read each new copy of it aloud.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const [kept, twin] = [headline(detail.target), headline(detail.fragment)];
  if (!twin || kept !== document.activeElement) return;
  detail.shouldSwap = false;
  kept.replaceChildren(...twin.childNodes);
  replaceAround(kept, twin, detail.target);
  htmx.process(detail.target);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const element = document.activeElement;
  before = {
    key: headline()?.dataset.announce,
    isOwnPress: detail.requestConfig.verb === "post",
    place: element === document.body ? null : placeOf(element),
  };
});

const isLost = () => document.activeElement === document.body || document.activeElement.disabled;

document.addEventListener("htmx:afterRequest", () => {
  if (!before) return;
  const { key, isOwnPress, place } = before;
  before = null;
  const isSame = key === headline()?.dataset.announce;
  if (place && isLost()) {
    if (isSame || !isOwnPress) successor(place, isSame)?.focus({ preventScroll: true });
    // The focus reads it out, so it needs no announcing.
    if (isLost()) return (headline() ?? document.getElementById("content")).focus({ preventScroll: true });
  }
  if (!isSame) announce(headline().innerText.replace(/\s*\n\s*/g, ". ").replace(/([.?])\./g, "$1"));
});

document.addEventListener("announce", ({ detail }) => announce(detail));
