// Lets a game's own script put a move on the red button without asking the server. The script sends the
// event "propose" with {move, label, caution, reveals}, or with null to give the button back.

const asDrawn = new WeakMap();

function smallPrint(text) {
  return Object.assign(document.createElement("small"), { textContent: text });
}

document.addEventListener("propose", ({ detail: proposal }) => {
  const button = document.getElementById("send");
  if (!button || !(proposal || asDrawn.has(button))) return;
  if (!asDrawn.has(button)) asDrawn.set(button, { move: button.value, words: [...button.childNodes] });

  const { move, words } = asDrawn.get(button);
  button.value = proposal ? proposal.move : move;
  button.disabled = !button.value;
  if (proposal) {
    const warning = proposal.reveals ? "Cannot be undone" : "";
    button.replaceChildren(proposal.label, smallPrint(proposal.caution ?? ""), smallPrint(warning));
  } else {
    button.replaceChildren(...words);
  }
  for (const aside of button.form.querySelectorAll("[id^=aside]")) aside.hidden = Boolean(proposal);
  const harmless = button.form.elements.harmless;
  if (harmless) harmless.disabled = Boolean(proposal?.reveals);
});
