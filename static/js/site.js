// On every page: the browser's time zone, "Copy" buttons, and forms that are sent only once.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone) document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // Over plain HTTP there is no clipboard, and it may be denied; the selection is then the help we can give.
  const label = button.textContent;
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  if (!copied || label === "Copied") return;
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = label), 3000);
});

// A double click sends a plain form once. After a while it may be sent again, in case the first was lost.
const sentAt = new WeakMap();
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - sentAt.get(event.target) < 3000) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form:not([hx-post]) button")) event.preventDefault();
});
