// On a bad connection, tells the player whether their move arrived. Until the site has said, each look
// at the table names the token that the move was sent with, and the answer holds a receipt.

import { token } from "./seat.js";

const SLOW = 1200;
const ASK_AGAIN = 3000;

const notice = document.getElementById("delivery");
let unanswered = null;
let timer = null;

function say(words) {
  notice.querySelector("span").textContent = words;
  notice.hidden = !words;
}

function ask() {
  document.dispatchEvent(new Event("stale"));
  timer = setTimeout(ask, ASK_AGAIN);
}

function isMove(fields) {
  const text = fields.get("send") ?? fields.get("move");
  return fields.has("token") && Boolean(text) && !/^\s*order\b/i.test(text);
}

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post" || !isMove(requestConfig.formData)) return;
  const sentWith = requestConfig.formData.get("token");
  clearTimeout(timer);
  timer = setTimeout(() => say("Sending your move…"), SLOW);
  xhr.addEventListener("loadend", () => {
    clearTimeout(timer);
    if (xhr.status && xhr.status < 500) return say("");
    unanswered = sentWith;
    document.getElementById("trouble").hidden = true;
    say("No answer yet. Checking whether your move arrived…");
    ask();
  });
});

document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (unanswered && target.dataset.live === "games") detail.headers["Turnpost-Unanswered"] = unanswered;
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  if (!unanswered || ![200, 409, 422].includes(xhr.status)) return;
  const isOwnPress = requestConfig.formData.has("token");
  if (!isOwnPress && !requestConfig.headers["Turnpost-Unanswered"]) return;
  clearTimeout(timer);
  say("");
  // While the token stands, the move may still be on its way, so later looks go on asking.
  if (isOwnPress || token() !== unanswered) unanswered = null;
});
