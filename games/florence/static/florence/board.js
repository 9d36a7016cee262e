// Lets the player pick up a tile, and move, turn and flip it with no request until the move is sent.
// Whether it fits is looked up in the table that came with the page: see board/placing.py.

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const clamp = (value, most) => Math.min(Math.max(value, 0), most);
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let source = null; // The element that `page` was read from.
let page = null;
let token = null;
let held = null; // {kind, pose, aim: [x, y], dropped}
let wasPlanning = null;
let drag = null; // {from, offset, moved}

// A redrawn page may only bring news of somebody else. Then the tile stays where the player has it.
function read() {
  if (source === byId("tiles")) return;
  source = byId("tiles");
  page = source && JSON.parse(source.textContent);
  const tokenNow = source?.closest("form").elements.token.value;
  if (tokenNow !== token || !page?.tiles[held?.kind]) held = page?.held && { ...page.held };
  token = tokenNow;
}

// The furthest that a pose's top left corner can go.
const reach = ({ cells }) => [page.width, page.height].map((size, axis) => size - 1 - Math.max(...cells.map((cell) => cell[axis])));

function position() {
  const pose = page.tiles[held.kind].poses[held.pose];
  const [right, bottom] = reach(pose);
  const x = clamp(held.aim[0] - pose.handle[0], right);
  const y = clamp(held.aim[1] - pose.handle[1], bottom);
  return {
    transform: `translate(${x * page.square} ${y * page.square}) ${pose.transform}`,
    handle: [x + pose.handle[0], y + pose.handle[1]],
    squares: pose.cells.map(([across, down]) => squareAt([x + across, y + down])),
    verdict: pose.verdicts[y * (right + 1) + x],
  };
}

function nextFit() {
  const places = page.tiles[held.kind].poses.flatMap((pose, number) => {
    const across = reach(pose)[0] + 1;
    const aimAt = (spot) => [(spot % across) + pose.handle[0], Math.floor(spot / across) + pose.handle[1]];
    return [...pose.verdicts].map((verdict, spot) => ({ verdict, place: { pose: number, aim: aimAt(spot) } }));
  });
  const here = String(position().handle);
  const start = places.findIndex(({ place }) => place.pose === held.pose && String(place.aim) === here) + 1;
  return [...places.slice(start), ...places.slice(0, start)].find(({ verdict }) => verdict === "f")?.place;
}

const squareAt = ([x, y]) => byId("squares").children[y * page.width + x];

function cellOf(square) {
  const number = [...byId("squares").children].indexOf(square);
  return [number % page.width, Math.floor(number / page.width)];
}

function cellUnder({ clientX, clientY }) {
  const { left, top, width, height } = byId("squares").getBoundingClientRect();
  const x = Math.floor(((clientX - left) / width) * page.width);
  const y = Math.floor(((clientY - top) / height) * page.height);
  return [clamp(x, page.width - 1), clamp(y, page.height - 1)];
}

function propose(proposal) {
  document.dispatchEvent(new CustomEvent("propose", { detail: proposal }));
}

function show() {
  if (!page) return propose(null);
  for (const button of all("button[data-tile]")) button.ariaPressed = button.dataset.tile === held?.kind;
  for (const picture of all(".loose")) picture.toggleAttribute("hidden", picture.dataset.tile !== held?.kind);
  const { classList } = byId("estate");
  classList.toggle("holding", Boolean(held));
  if (!held) return propose(null);

  const tile = page.tiles[held.kind];
  const { transform, handle, squares, verdict } = position();
  const fits = verdict === "f";
  const names = squares.map((square) => square.dataset.square).sort();
  classList.toggle("fitting", fits);
  classList.toggle("dropped", held.dropped);
  classList.toggle("apart", tile.keepsApart);
  document.querySelector(".loose:not([hidden])").setAttribute("transform", transform);
  for (const square of byId("squares").children) {
    square.tabIndex = square === squareAt(handle) ? 0 : -1;
    square.classList.toggle("under", squares.includes(square));
  }
  setText("held-title", tile.title);
  setText("held-says", [page.says[verdict], ...names].join(" "));

  const move = tile.move && held.dropped && fits ? [tile.move, ...names].join(" ") : "";
  const label = move ? tile.label : held.dropped ? page.noFit : page.putDown;
  propose(tile.move ? { ...(move && tile), move, label } : null);
  if (tile.plan) showInPanel(move, `${move ? [tile.plan, ...names].join(" ") : label}.`);
}

// The panel of standing orders was drawn for the place where the server last saw the tile.
function showInPanel(order, words) {
  const outlook = document.querySelector("#order-editor .outlook");
  if (!outlook) return;
  Object.assign(byId("set-order"), { value: order, disabled: !order });
  if (outlook.textContent !== words) outlook.textContent = words;
}

// Screen readers announce every change, even to the same words.
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function change(changes) {
  held = changes && { ...held, ...changes };
  show();
}

function focusTile() {
  squareAt(position().handle).focus({ preventScroll: true });
}

function pickUp(kind) {
  change({ kind, ...page.tiles[kind].first, dropped: false });
  byId("estate").scrollIntoView({ block: "nearest" });
  focusTile();
}

function putBack() {
  const button = document.querySelector(`button[data-tile="${held.kind}"]`);
  change(null);
  button.focus();
}

function shift(how) {
  change(how === "next-fit" ? { ...nextFit(), dropped: true } : { pose: page.tiles[held.kind].poses[held.pose][how] });
}

// What a press does here, or nothing if the server must answer it: only the server can clear a pick that
// it has drawn.
function handlerFor(button, event) {
  const { tile, square, does } = button.dataset;
  if (does === "put-back" || (tile && tile === held?.kind)) return page.held ? null : putBack;
  if (tile) {
    const clashes = page.tiles[tile].move ? page.otherPick : page.held;
    return clashes ? null : () => pickUp(tile);
  }
  if (does) return () => shift(does);
  if (!square) return null;
  // A screen reader presses any square without a pointer, so only the tile's own square means "done".
  const isDone = event.detail === 0 && [held.aim, position().handle].some((cell) => String(cell) === String(cellOf(button)));
  if (isDone && held.dropped && byId("send")?.disabled === false && page.tiles[held.kind].move) {
    return () => byId("send").focus();
  }
  // Picking a tile up scrolls the page, so the second half of a double click may land on a square.
  if (event.detail > 1 && !held.dropped) return () => {};
  return () => drag?.moved || change({ aim: cellOf(button), dropped: true });
}

document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest('#play button[name="pick"]');
    const handler = page && button && handlerFor(button, event);
    if (!handler) return;
    event.preventDefault();
    handler();
  },
  { capture: true },
);

// After any other pick, or a typed move, the answer decides what is held.
document.addEventListener(
  "submit",
  ({ target, submitter }) => {
    const keepsTile = submitter?.matches('.bonus, #send:not([value^="order"])');
    if (target.elements.token && !keepsTile) token = null;
    wasPlanning = page?.tiles[held?.kind]?.plan;
  },
  { capture: true },
);

document.addEventListener("pointerdown", (event) => {
  drag = null;
  if (!held || event.button || !event.target.closest("#squares")) return;
  const from = cellUnder(event);
  const isOnTile = event.target.matches(".under");
  const offset = isOnTile ? position().handle.map((value, axis) => value - from[axis]) : [0, 0];
  // A finger that starts beside the tile is scrolling the page.
  if (isOnTile || event.pointerType === "mouse") drag = { from, offset, moved: false, active: true };
});

document.addEventListener("pointermove", (event) => {
  if (!held) return;
  if (drag?.active) {
    const at = cellUnder(event);
    drag.moved ||= String(at) !== String(drag.from);
    if (drag.moved) change({ aim: at.map((value, axis) => value + drag.offset[axis]), dropped: true });
  } else if (!held.dropped && event.pointerType === "mouse" && event.target.closest?.("#squares")) {
    change({ aim: cellUnder(event) });
  }
});

// The keys work for someone who only points at the grid.
document.addEventListener("pointerover", ({ target, pointerType }) => {
  const isBusy = document.activeElement.matches("#estate *, input, textarea");
  if (held && pointerType === "mouse" && target.closest("#squares") && !isBusy) focusTile();
});

for (const ending of ["pointerup", "pointercancel"]) {
  document.addEventListener(ending, () => drag && (drag.active = false));
}

document.addEventListener("keydown", (event) => {
  if (!held || !event.target.closest("#estate") || event.ctrlKey || event.metaKey || event.altKey) return;
  drag = null;
  const step = STEPS[event.key];
  const how = { r: "turned", f: "flipped", n: "next-fit" }[event.key.toLowerCase()];
  if (event.key === "Escape") return document.querySelector('[data-does="put-back"]')?.click();
  if (!step && !how) return;
  event.preventDefault();
  if (how) shift(how);
  else change({ aim: position().handle.map((value, axis) => value + step[axis]), dropped: true });
  focusTile();
});

// A place may be asked for in the panel of standing orders, far from the principality.
document.addEventListener("answered", () => {
  const plan = page?.tiles[held?.kind]?.plan;
  if (!plan || plan === wasPlanning) return;
  byId("estate").scrollIntoView({ block: "nearest" });
  focusTile();
});

function refresh() {
  read();
  show();
}

document.addEventListener("redrawn", refresh);
refresh();
