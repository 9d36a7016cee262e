// The token changes with the seat's own move and with each new question, so it tells one decision from the next.
export const token = () => document.querySelector("[name=token]")?.value;
