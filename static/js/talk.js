// The log, chat and notes beside a table.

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
// A page that opens on the chat gets here before htmx is listening.
window.addEventListener("load", markChatRead);

let sentMessage = "";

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
});

document.addEventListener("input", ({ target }) => {
  if (target.id === "notes-text") byId("notes-status").textContent = "";
});
