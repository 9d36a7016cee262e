// On a bad connection, tells the player whether their move, undo or order arrived. Until that is certain, each
// look at the table names what was sent, and the answer brings a receipt: see portal/play/receipts.py.

const SLOW = 1200;
const FIRST_WAIT = 3000;
const LONGEST_WAIT = 30_000;
const GOOD_NEWS_STAYS = 10_000;

const notice = document.getElementById("delivery");
let unanswered = null;
let said = "";
let timer = null;

// The same words do not come twice, so a notice that was tapped away stays away.
function say(words, tone = "") {
  if (words === said) return;
  said = words;
  notice.querySelector("span").textContent = words;
  for (const each of ["good", "warn"]) notice.classList.toggle(each, each === tone);
  notice.hidden = !words;
  if (words) document.dispatchEvent(new CustomEvent("announce", { detail: words }));
}

function after(wait, action) {
  clearTimeout(timer);
  timer = action && setTimeout(action, wait);
}

function ask(wait) {
  after(wait, () => ask(Math.min(2 * wait, LONGEST_WAIT)));
  document.dispatchEvent(new Event("stale"));
}

function kindOf(fields) {
  if (fields.has("undo")) return "undo";
  const text = fields.get("send") ?? fields.get("move");
  return text && (/^\s*order\b/i.test(text) ? "order" : "move");
}

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const fields = requestConfig.formData;
  if (requestConfig.verb !== "post" || !fields.has("token")) return;
  const kind = kindOf(fields);
  if (!kind) return unanswered ? undefined : say("");

  const [version, orderChanges] = document.getElementById("showing").elements.stamp.value.split(" ");
  say("");
  after(SLOW, () => say(`Sending your ${kind}…`));
  xhr.addEventListener("loadend", () => {
    const isAnswered = xhr.status > 0 && xhr.status < 500;
    unanswered = isAnswered ? null : [kind, fields.get("token"), version, orderChanges].join(" ");
    after(0, null);
    if (isAnswered) return say("");
    document.getElementById("trouble").hidden = true;
    say(`No answer yet. Checking whether your ${kind} arrived…`);
    ask(FIRST_WAIT);
  });
});

document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (unanswered && target.dataset.live === "games") detail.headers["Turnpost-Unanswered"] = unanswered;
});

document.addEventListener("receipt", ({ detail: receipt }) => {
  if (receipt.is_final) unanswered = null;
  say(receipt.text, receipt.is_done ? "good" : "warn");
  after(GOOD_NEWS_STAYS, receipt.is_done && (() => say("")));
});
