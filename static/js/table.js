// The table page's comforts: tabs, and keeping the player's place when parts of the page are replaced.

const byId = (id) => document.getElementById(id);
const tabs = [...document.querySelectorAll("[role=tab]")];

function openTab(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
  markChatRead();
}

function markChatRead() {
  const unread = byId("chat-unread")?.textContent.trim();
  if (unread && !byId("chat").hidden && !document.hidden) htmx.trigger("#chat-read", "read");
}

for (const tab of tabs) {
  tab.addEventListener("click", () => openTab(tab));
  if (location.hash === `#${tab.getAttribute("aria-controls")}`) openTab(tab);
}
document.addEventListener("visibilitychange", markChatRead);

if (matchMedia("(max-width: 720px)").matches) byId("since").open = false;

let kept = null;
let sentMessage = "";

const token = () => document.querySelector("[name=token]")?.value;
const question = () => document.querySelector("#prompt h2").textContent;
const boardButtons = () => [...document.querySelectorAll("#play button")];
const turnFields = () => [...document.querySelectorAll("#play :is(input:not([type=hidden]), select)[id]")];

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
  for (const { id, open } of kept.folds) if (byId(id)) byId(id).open = open;
  byId("log-lines").scrollTop = kept.scroll;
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

document.addEventListener("htmx:beforeRequest", ({ target }) => {
  if (target.id === "chat-form") sentMessage = byId("chat-text").value;
});

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (detail.xhr.status !== 200) return;
  if (target.id === "chat-form") {
    const field = byId("chat-text");
    if (field.value.startsWith(sentMessage)) field.value = field.value.slice(sentMessage.length);
  }
  setTimeout(markChatRead);
  if (kept && question() !== kept.question) byId("announcer").textContent = question();
});

let lastToken = token();
let pressedInPrompt = false;
document.addEventListener("htmx:beforeRequest", ({ target, detail }) => {
  if (detail.requestConfig.verb === "post") pressedInPrompt = Boolean(target.closest("#prompt"));
});
document.addEventListener("answered", () => {
  const moved = token() !== lastToken;
  if (moved || pressedInPrompt) movedAt = performance.now();
  // What comes next is at the top of the page, wherever the last move was picked.
  if (moved) scrollTo({ top: 0 });
});
document.addEventListener("submit", () => (lastToken = token()), { capture: true });

// The answer to a move can come between the halves of a double click, with a new button in the same place.
const DOUBLE_CLICK = 700;
let movedAt = -DOUBLE_CLICK;
document.addEventListener("click", (event) => {
  if (performance.now() - movedAt > DOUBLE_CLICK) return;
  if (event.target.closest("#prompt button") || event.detail > 1) event.preventDefault();
  else movedAt = -DOUBLE_CLICK;
});

// A button holds the draft as it stood when the button was drawn. So a quick second tap waits for
// the answer to the first, and then presses the button of the same name.
let taps = [];
document.addEventListener("click", (event) => {
  const button = event.target.closest('#play button[name="pick"][aria-label]');
  if (!button || !document.body.classList.contains("busy")) return;
  event.preventDefault();
  taps.push({ label: button.ariaLabel, token: token() });
});
document.addEventListener("answered", () => {
  taps = taps.filter((tap) => tap.token === token());
  while (taps.length) {
    const { label } = taps.shift();
    const button = boardButtons().find(({ ariaLabel, disabled }) => ariaLabel === label && !disabled);
    if (button) return button.click();
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.id === "notes-text") byId("notes-status").textContent = "";
});
document.addEventListener("click", ({ target }) => {
  const toast = target.closest(".toast");
  if (toast) toast.hidden = true;
});
