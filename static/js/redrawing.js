// Keeps the player's place when parts of the table page are replaced.

const byId = (id) => document.getElementById(id);
const token = () => document.querySelector("[name=token]")?.value;
const question = () => document.querySelector("#prompt h2").textContent;
const boardButtons = () => [...document.querySelectorAll(":is(#play, #orders) button")];
const turnFields = () => [...document.querySelectorAll("#play :is(input:not([type=hidden]), select)[id]")];

let kept = null;

document.addEventListener("htmx:beforeSwap", () => {
  kept = {
    token: token(),
    question: question(),
    folds: [...document.querySelectorAll("details[id]")].map(({ id, open }) => ({ id, open })),
    fields: turnFields().map(({ id, value, checked }) => ({ id, value, checked })),
    scroll: byId("log-lines").scrollTop,
    focus: boardButtons().indexOf(document.activeElement),
    label: document.activeElement.ariaLabel,
  };
});

// This comes after each part is replaced and before htmx gives the focus back.
document.addEventListener("htmx:oobAfterSwap", restore);
document.addEventListener("htmx:afterSwap", restore);

function restore() {
  // A game's own script puts back what the player was drawing.
  document.dispatchEvent(new Event("redrawn"));
  for (const { id, open } of kept.folds) if (byId(id)) byId(id).open = open;
  // Setting it lays out the whole page, and a new log starts at its top anyway.
  if (kept.scroll) byId("log-lines").scrollTop = kept.scroll;
  if (token() !== kept.token) return;
  if (kept.focus >= 0) {
    const buttons = boardButtons();
    const namesakes = buttons.filter(({ ariaLabel }) => ariaLabel && ariaLabel === kept.label);
    (namesakes.length === 1 ? namesakes[0] : buttons[kept.focus])?.focus({ preventScroll: true });
  }
  for (const { id, value, checked } of kept.fields) {
    if (byId(id) && byId(id).value !== value) byId(id).value = value;
    if (byId(id)?.type === "checkbox") byId(id).checked = checked;
  }
}

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.xhr.status === 200 && kept && question() !== kept.question) {
    byId("announcer").textContent = question();
  }
});
