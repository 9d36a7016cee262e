// Keeps open folds, half-typed moves and the log's place when parts of the table page are replaced.

import { token } from "./seat.js";

const byId = (id) => document.getElementById(id);
const turnFields = () => [...document.querySelectorAll(":is(#play, #footing) :is(input:not([type=hidden]), select)[id]")];

let kept = null;

document.addEventListener("htmx:beforeSwap", () => {
  kept = {
    token: token(),
    folds: [...document.querySelectorAll("details[id]")].map(({ id, open }) => ({ id, open })),
    fields: turnFields().map(({ id, value, checked }) => ({ id, value, checked })),
    scroll: byId("log-lines").scrollTop,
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
  for (const { id, value, checked } of kept.fields) {
    if (byId(id) && byId(id).value !== value) byId(id).value = value;
    if (byId(id)?.type === "checkbox") byId(id).checked = checked;
  }
}
