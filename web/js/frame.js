// What surrounds the modes: the tabs, the notes on the puzzle, and the buttons of the header.

import { describePuzzle } from "./describe.js";
import { byId, fill, icon, onClick } from "./dom.js";
import { isFocusByPointer } from "./pointer.js";
import { store, stored } from "./storage.js";
import { tell } from "./toast.js";

/** @typedef {import("./app.js").App} App */

/** @param {App} app */
export function setUpFrame(app) {
  setUpTabs(app);
  onClick("share", copyLink);
  /** @type {import("./grid.js").Layout | undefined} */
  let described;
  app.addEventListener("draw", () => {
    if (described === app.game.layout) return;
    described = app.game.layout;
    fill(byId("about", HTMLElement), ...describePuzzle(described.board));
    document.title = described.board.title ? `${described.board.title} · ninefold` : "ninefold";
  });
}

/** What needs no puzzle. */
export function decorate() {
  for (const element of document.querySelectorAll("[data-icon]"))
    element.prepend(icon(element.getAttribute("data-icon") ?? ""));
  for (const element of document.querySelectorAll("[data-closes]")) {
    element.addEventListener("click", () => element.closest("dialog")?.close());
  }
  const { style } = document.documentElement;
  const isDark = () =>
    style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const show = () => byId("theme", HTMLElement).setAttribute("aria-pressed", String(isDark()));
  style.colorScheme = stored("theme") ?? "";
  show();
  onClick("theme", () => {
    style.colorScheme = isDark() ? "light" : "dark";
    show();
    store("theme", style.colorScheme);
  });
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    tell("The link to this position is copied.");
  } catch {
    tell("The link to this position is in the address bar.");
  }
}

/** @param {App} app */
function setUpTabs(app) {
  const names = Object.keys(app.modes);
  const tabOf = (/** @type {string} */ name) => byId(`${name}-tab`, HTMLElement);
  names.forEach((name, index) => {
    tabOf(name).addEventListener("click", () => name === app.modeName || app.open(name));
    tabOf(name).addEventListener("keydown", (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      // After a click, the arrows belong to the mode that was opened.
      if (!way || isFocusByPointer()) return;
      const next = names[(index + way + names.length) % names.length];
      event.preventDefault();
      tabOf(next).focus();
      app.open(next);
    });
  });
  app.addEventListener("draw", () => {
    for (const name of names) {
      tabOf(name).setAttribute("aria-selected", String(name === app.modeName));
      tabOf(name).tabIndex = name === app.modeName ? 0 : -1;
      byId(name, HTMLElement).hidden = name !== app.modeName;
    }
    for (const element of document.querySelectorAll("[data-modes]")) {
      element.toggleAttribute("hidden", !element.getAttribute("data-modes")?.split(" ").includes(app.modeName));
    }
  });
}
