// "Since your last move": each line leads to its pin on the board. On a phone the list stands above the board,
// so it is open for somebody who comes back, and folded while they play or read a hint.

import { hasMovedOn } from "./seat.js";

const A_WHILE = 10 * 60_000;

const since = () => document.getElementById("since");
const isPhone = () => matchMedia("(max-width: 720px)").matches;

document.addEventListener("click", ({ target }) => {
  const number = target.closest("#since li")?.dataset.pin;
  const pin = [...document.querySelectorAll(".pin.on")].find((each) => each.textContent === number && each.offsetParent);
  if (!pin || target.closest("svg")) return;
  const isCalm = matchMedia("(prefers-reduced-motion)").matches;
  pin.scrollIntoView({ block: "center", behavior: isCalm ? "auto" : "smooth" });
  if (!isCalm) pin.animate({ scale: [1, 2, 1] }, { duration: 600, iterations: 3 });
});

document.addEventListener("answered", () => {
  if (isPhone() && hasMovedOn()) since().open = false;
});

let leftAt = Infinity;
document.addEventListener("visibilitychange", () => {
  if (document.hidden) leftAt = Date.now();
  else if (Date.now() - leftAt > A_WHILE) since().open = true;
});

if (isPhone() && document.querySelector(".hint[open], [data-awaits-hint]")) since().open = false;
if (matchMedia("(min-width: 1101px)").matches) document.getElementById("older-news")?.setAttribute("open", "");
