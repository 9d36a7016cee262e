// "Make food" and the cards' own buttons lie below the farm, and open their controls above it. On a phone the farm
// then also moves to the top of the page, so the screen has to follow.

let isOpening = false;

document.addEventListener("submit", ({ submitter }) => (isOpening = Boolean(submitter?.closest(".next-meal, .at-will"))), { capture: true });
document.addEventListener("answered", () => {
  const farm = document.getElementById("mine");
  const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  if (isOpening && farm?.getBoundingClientRect().top < covered) farm.scrollIntoView();
  isOpening = false;
});
