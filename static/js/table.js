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
const turnFields = () => [...document.querySelectorAll("#play :is(input:not([type=hidden]), select)[id]")];

document.addEventListener("htmx:beforeSwap", () => {
  kept = {
    token: token(),
    question: question(),
    folds: [...document.querySelectorAll("details[id]")].map(({ id, open }) => ({ id, open })),
    fields: turnFields().map(({ id, value, checked }) => ({ id, value, checked })),
    scroll: byId("log-lines").scrollTop,
  };
});

// This comes after each part is replaced and before htmx gives the focus back.
document.addEventListener("htmx:oobAfterSwap", restore);
document.addEventListener("htmx:afterSwap", restore);

function restore() {
  for (const { id, open } of kept.folds) if (byId(id)) byId(id).open = open;
  byId("log-lines").scrollTop = kept.scroll;
  if (token() !== kept.token) return;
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

// What comes next is at the top of the page, wherever the last move was picked.
let lastToken = token();
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (token() !== lastToken && detail.requestConfig?.verb === "post") scrollTo({ top: 0 });
  lastToken = token();
});

document.addEventListener("input", ({ target }) => {
  if (target.id === "notes-text") byId("notes-status").textContent = "";
});
document.addEventListener("click", ({ target }) => {
  const toast = target.closest(".toast");
  if (toast) toast.hidden = true;
});
