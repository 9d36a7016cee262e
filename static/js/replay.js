// Stepping through a game without loading the page again. Without this, the same links and slider work.

const PACE = 1100;
const byId = (id) => document.getElementById(id);
const scrubber = byId("scrubber");
const shown = () => Number(byId("since").dataset.move);
const last = () => Number(byId("since").dataset.last);
const isPlaying = () => byId("playing").ariaPressed === "true";

let wanted = shown();
let isFetching = false;
let timer = null;

function withMove(address, move) {
  const url = new URL(address);
  url.searchParams.set("move", move);
  // htmx would scroll to it after every step.
  url.hash = "";
  return url.href;
}

function go(move) {
  wanted = Math.max(0, Math.min(move, last()));
  showControls();
  if (!isFetching) catchUp();
}

// One request at a time, always for the move wanted by then, so that scrubbing never builds a queue.
async function catchUp() {
  isFetching = true;
  while (shown() !== wanted) {
    const asked = wanted;
    const before = byId("since");
    const folds = [...document.querySelectorAll("details[id]")].map(({ id, open }) => ({ id, open }));
    const focused = document.activeElement.closest("[id]")?.id;
    await htmx.ajax("GET", withMove(location.href, asked), { swap: "none" }).catch(() => {});
    const arrived = byId("since") !== before;
    byId("trouble").hidden = arrived;
    for (const { id, open } of folds) if (byId(id)) byId(id).open = open;
    if (focused && document.activeElement === document.body) {
      (byId(focused)?.querySelector("summary") ?? byId(focused))?.focus({ preventScroll: true });
    }
    // In a running game the last move may have been taken back meanwhile.
    if (!arrived || wanted === asked) wanted = shown();
    if (!arrived) play(false);
  }
  isFetching = false;
  showControls();
  showAddress();
  if (isPlaying()) play(shown() < last());
}

function showControls() {
  scrubber.max = last();
  scrubber.value = wanted;
  byId("counter").value = `${wanted} / ${last()}`;
  const rounds = [...byId("choices").querySelectorAll("[data-move]")];
  const current = rounds.findLast(({ dataset }) => Number(dataset.move) <= wanted);
  for (const round of rounds) round.ariaCurrent = round === current ? "true" : null;
}

function showAddress() {
  byId("link").value = withMove(location.href, shown());
  for (const link of document.querySelectorAll("[data-follows]")) link.href = withMove(link.href, shown());
  for (const [id, step] of Object.entries(STEPS)) byId(id).href = withMove(location.href, Math.max(step(), 0));
  if (byId("play-on")) {
    byId("play-on-move").value = shown();
    byId("play-on").disabled = shown() === last();
  }
  if (!isPlaying()) byId("announcer").textContent = byId("since").textContent;
  // Safari throws if this is done too often; the next step mends the address.
  try {
    history.replaceState(null, "", byId("link").value);
  } catch {}
}

function play(on) {
  clearTimeout(timer);
  byId("playing").ariaPressed = on;
  if (on) timer = setTimeout(() => go(wanted + 1), PACE);
}

function togglePlay() {
  play(!isPlaying());
  if (isPlaying()) go(wanted === last() ? 0 : wanted + 1);
}

function jump(move) {
  play(false);
  go(move);
}

const STEPS = {
  first: () => 0,
  previous: () => wanted - 1,
  following: () => wanted + 1,
  last,
};
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "following", End: "last" };

document.addEventListener("click", (event) => {
  const link = event.target.closest("#transport a, #choices [data-move]");
  if (!link) return;
  event.preventDefault();
  jump(link.id ? STEPS[link.id]() : Number(link.dataset.move));
  // On a phone the rounds are far below the board.
  if (!link.id) scrollTo({ top: 0 });
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.target === byId("link")) return;
  if (event.key in KEYS) jump(STEPS[KEYS[event.key]]());
  else if (event.key === " " && !event.target.closest("button, summary")) togglePlay();
  else return;
  event.preventDefault();
});

scrubber.addEventListener("input", () => jump(Number(scrubber.value)));
byId("playing").addEventListener("click", togglePlay);
byId("playing").hidden = false;
showControls();
