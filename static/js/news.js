// A line of "Since your last move" leads to its pin on the board.

document.addEventListener("click", ({ target }) => {
  const number = target.closest("#since li")?.querySelector(".pin")?.textContent;
  const pin = [...document.querySelectorAll(".pin.on")].find((each) => each.textContent === number && each.offsetParent);
  if (!pin || target.closest("svg")) return;
  const isCalm = matchMedia("(prefers-reduced-motion)").matches;
  pin.scrollIntoView({ block: "center", behavior: isCalm ? "auto" : "smooth" });
  if (!isCalm) pin.animate({ scale: [1, 2, 1] }, { duration: 600, iterations: 3 });
});

// A long list has room beside the board, but not above it.
const older = document.getElementById("older-news");
if (older && matchMedia("(min-width: 1101px)").matches) older.open = true;
