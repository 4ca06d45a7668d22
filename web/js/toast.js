// Passing messages.

import { byId } from "./dom.js";

const MESSAGE_MS = 7000;

let timer = 0;

/** @param {string} message */
export function tell(message) {
  const toast = byId("toast", HTMLElement);
  toast.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.textContent = ""), MESSAGE_MS);
}

// It may lie over the control that is wanted next.
document.addEventListener("pointerdown", () => tell(""));
