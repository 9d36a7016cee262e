// Keeps a page current. The socket only says "look again": each part marked data-live then fetches
// itself. Reconnecting, waking and polling catch up in the same way.

const POLL_CONNECTED = 30_000;
const POLL_ALONE = 5_000;
const POLL_HIDDEN = 60_000;
const LONGEST_RETRY = 30_000;
const STEADY_AFTER = 5_000;
const TOO_MANY_SOCKETS = 4429;
const NO_ANSWER = document.querySelector("#trouble span").textContent;

let socket = null;
let retry = 500;
let lastLook = Date.now();
let resting = null;
const inFlight = new Set();
const wanted = new Set();

function look(topic) {
  if (!topic) lastLook = Date.now();
  for (const part of document.querySelectorAll("[data-live]")) {
    if (!topic || part.dataset.live === topic) wanted.add(part.dataset.live);
  }
  fetchWanted();
}

// Waits for requests under way, whose answers might otherwise land on top of a newer one.
function fetchWanted() {
  if (inFlight.size || resting) return;
  const topics = [...wanted];
  wanted.clear();
  for (const topic of topics) htmx.trigger(`[data-live="${topic}"]`, "look");
}

function connect() {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  socket = new WebSocket(`${scheme}://${location.host}${document.body.dataset.socket}`);
  let openedAt = Infinity;
  socket.onopen = () => {
    openedAt = Date.now();
    look();
  };
  socket.onmessage = ({ data }) => {
    const hasChat = document.querySelector('[data-live="chat"]');
    look(hasChat && JSON.parse(data).changed === "chat" ? "chat" : "games");
  };
  socket.onclose = ({ code }) => {
    if (code === TOO_MANY_SOCKETS) retry = LONGEST_RETRY;
    // Not as soon as it opens, or one that is closed at once would be tried again and again.
    else if (Date.now() - openedAt > STEADY_AFTER) retry = 500;
    setTimeout(connect, retry * (1 + Math.random()));
    retry = Math.min(retry * 2, LONGEST_RETRY);
  };
}

function poll() {
  const connected = socket?.readyState === 1;
  const every = document.hidden ? POLL_HIDDEN : connected ? POLL_CONNECTED : POLL_ALONE;
  if (Date.now() - lastLook >= every) look();
}

function showTrouble(shown, words = NO_ANSWER) {
  document.querySelector("#trouble span").textContent = words;
  document.getElementById("trouble").hidden = !shown;
}

// After a refusal for asking too often, the page is quiet for as long as it was told, and then catches up.
function rest(seconds) {
  clearTimeout(resting);
  resting = setTimeout(() => {
    resting = null;
    look();
  }, 1000 * (seconds + 2 * Math.random()));
}

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const isAction = requestConfig.verb === "post";
  const isTurn = isAction && requestConfig.formData.has("token");
  inFlight.add(xhr);
  if (isTurn) document.body.classList.add("busy");
  xhr.addEventListener("loadend", () => {
    // While the browser is leaving for another page, a second answer would make it start again.
    if (xhr.getResponseHeader("HX-Redirect")) return;
    inFlight.delete(xhr);
    const answered = (xhr.status >= 200 && xhr.status < 300) || [409, 422, 429].includes(xhr.status);
    if (isTurn) document.body.classList.remove("busy");
    if (xhr.status === 429 && xhr.getResponseHeader("HX-Reswap") === "none") {
      if (isAction) showTrouble(true, `That did not go through. ${xhr.responseText}`);
      rest(Number(xhr.getResponseHeader("Retry-After")));
    } else if (isAction || (answered && xhr.status !== 204)) showTrouble(!answered);
    // Logging in again elsewhere changes the forms' security token; only a new page has the new one.
    if (isAction && xhr.status === 403) location.reload();
    if (isTurn) document.dispatchEvent(new Event("answered"));
    fetchWanted();
  });
});

document.addEventListener("visibilitychange", () => document.hidden || look());
document.addEventListener("stale", () => look("games"));
addEventListener("online", () => look());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
setInterval(poll, 1000);
if (document.body.dataset.socket && window.WebSocket) connect();
