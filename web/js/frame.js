// What surrounds the modes: the tabs, the keypad, the notes on the puzzle, and the buttons of the header.

import { tell } from "./app.js";
import { button, byId, fill, html, icon, onClick, setUsable } from "./dom.js";
import { digitsOf } from "./game.js";
import { describePuzzle } from "./lesson.js";

/** @typedef {import("./app.js").App} App */

/** @param {App} app */
export function setUpFrame(app) {
  setUpTabs(app);
  setUpKeypad(app);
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
  withStorage(() => (style.colorScheme = localStorage.getItem("theme") ?? ""));
  show();
  onClick("theme", () => {
    style.colorScheme = isDark() ? "light" : "dark";
    show();
    withStorage(() => localStorage.setItem("theme", style.colorScheme));
  });
}

/** @param {() => unknown} action */
function withStorage(action) {
  try {
    action();
  } catch {
    // A browser may forbid storage. The theme then lasts only as long as the page.
  }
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
      if (!way || !tabOf(name).classList.contains("by-keyboard")) return;
      const next = names[(index + way + names.length) % names.length];
      event.preventDefault();
      tabOf(next).focus();
      app.open(next);
    });
    tabOf(name).addEventListener("focus", () =>
      tabOf(name).classList.toggle("by-keyboard", tabOf(name).matches(":focus-visible")),
    );
  });
  app.addEventListener("draw", () => {
    for (const name of names) {
      tabOf(name).setAttribute("aria-selected", String(name === app.modeName));
      tabOf(name).tabIndex = name === app.modeName ? 0 : -1;
      byId(name, HTMLElement).hidden = name !== app.modeName;
    }
  });
}

/** @param {App} app */
function setUpKeypad(app) {
  const [keys, pencil] = [byId("digits", HTMLElement), byId("pencil", HTMLElement)];
  // A click on the keypad leaves the keyboard with the board.
  byId("keypad", HTMLElement).addEventListener("mousedown", (event) => event.preventDefault());
  onClick("undo", () => app.undo());
  onClick("redo", () => app.redo());
  onClick("erase", () => app.mode.enter?.(0, false));
  onClick("pencil", () => app.mode.key?.(" "));
  app.addEventListener("draw", () => {
    const { layout } = app.game;
    const { symbols } = layout.board;
    if (keys.dataset.symbols !== symbols.join()) {
      keys.dataset.symbols = symbols.join();
      keys.style.setProperty("--across", String(Math.ceil(layout.size / Math.ceil(layout.size / 9))));
      const key = (/** @type {string} */ symbol, /** @type {number} */ index) =>
        button(html("span", {}, symbol), () => {
          app.mode.enter?.(index + 1, app.isPencil);
          if (app.modeName === "clues") app.advance();
        });
      fill(keys, ...symbols.map(key));
    }
    const isPlaying = app.modeName === "play";
    const digits = digitsOf(app.game);
    [...keys.children].forEach((key, index) => {
      const count = digits.filter((digit) => digit === index + 1).length;
      key.classList.toggle("spent", isPlaying && count >= digits.length / layout.size);
    });
    byId("keypad", HTMLElement).hidden = !app.mode.enter;
    keys.classList.toggle("pencil", isPlaying && app.isPencil);
    pencil.hidden = !isPlaying;
    pencil.setAttribute("aria-pressed", String(app.isPencil));
    setUsable(byId("undo", HTMLElement), app.past.length > 0);
    setUsable(byId("redo", HTMLElement), app.future.length > 0);
  });
}
