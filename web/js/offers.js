// Changes to a puzzle that are offered as buttons, each of which shows on the board what it is about.

import { button, html } from "./dom.js";

/**
 * @param {string} text
 * @param {() => void} action
 * @param {(isPointedAt: boolean) => void} onPoint
 */
export function offer(text, action, onPoint) {
  const choice = button(text, action);
  // A button that appears under a resting pointer gets `pointerenter`, though nobody points at it.
  for (const type of ["pointermove", "focus"]) choice.addEventListener(type, () => onPoint(true));
  for (const type of ["pointerleave", "blur"]) choice.addEventListener(type, () => onPoint(false));
  return html("li", {}, choice);
}

/** @param {HTMLElement[]} offers */
export function offerList(offers) {
  return html("ul", { class: "repairs" }, ...offers);
}
