// The token changes with the seat's own move and with each new question, so it tells one decision from the next.
export const token = () => document.querySelector("[name=token]")?.value;

let tokenAtPress = token();
document.addEventListener("submit", () => (tokenAtPress = token()), { capture: true });

// Whether the decision is another than at the last press of a button.
export const hasMovedOn = () => token() !== tokenAtPress;
