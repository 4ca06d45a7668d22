// The digits and tools under the board.

import { button, byId, fill, html, onClick, setUsable } from "./dom.js";
import { digitsOf, visibleMarks } from "./game.js";
import { bit } from "./grid.js";

/** @param {import("./app.js").App} app */
export function setUpKeypad(app) {
  const [keypad, keys, pencil] = ["keypad", "digits", "pencil"].map((id) => byId(id, HTMLElement));
  // A click on the keypad leaves the keyboard with the board.
  keypad.addEventListener("mousedown", (event) => event.target instanceof HTMLSelectElement || event.preventDefault());
  onClick("undo", () => app.go("past"));
  onClick("redo", () => app.go("future"));
  onClick("erase", () => app.mode.takeBack?.());
  onClick("skip", () => app.mode.enter?.(0, {}));
  onClick("pencil", () => app.mode.key?.(" "));

  // In one column it may have scrolled under the board. Whoever picks a cell or takes up another game wants it back.
  const bringBack = () => {
    const isCovered = keypad.getBoundingClientRect().top < byId("board", HTMLElement).getBoundingClientRect().bottom;
    if (isCovered) keypad.scrollIntoView({ block: "nearest" });
  };
  app.board.frame.addEventListener("click", bringBack);
  let { save } = app;

  app.addEventListener("draw", () => {
    const isPlaying = app.modeName === "play";
    if (app.save !== save) queueMicrotask(bringBack);
    save = app.save;
    keypad.hidden = !app.mode.enter;
    byId("skip", HTMLElement).hidden = app.modeName !== "clues";
    keys.classList.toggle("pencil", isPlaying && app.isPencil);
    pencil.hidden = !isPlaying;
    pencil.setAttribute("aria-pressed", String(app.isPencil));
    setUsable(byId("undo", HTMLElement), app.canGo("past"));
    setUsable(byId("redo", HTMLElement), app.canGo("future"));
  });

  app.addEventListener("board", () => {
    const { game, cursor } = app;
    const { size, board } = game.layout;
    if (!app.mode.enter) return;
    const takesFigures = Boolean(app.mode.takesFigures?.());
    const symbols = takesFigures ? [..."1234567890"] : board.symbols;
    if (keys.dataset.symbols !== symbols.join()) {
      keys.dataset.symbols = symbols.join();
      keys.classList.toggle("figures", takesFigures);
      keys.style.setProperty("--across", String(takesFigures ? symbols.length : Math.ceil(size / Math.ceil(size / 9))));
      const press = (/** @type {number} */ index) =>
        takesFigures ? app.mode.key?.(symbols[index]) : app.mode.enter?.(index + 1, { isPencil: app.isPencil });
      fill(keys, ...symbols.map((symbol, index) => button(html("span", {}, symbol), () => press(index))));
    }
    const isPlaying = app.modeName === "play";
    const digits = digitsOf(game);
    const marks = isPlaying && !digits[cursor] ? visibleMarks(game)[cursor] : 0;
    [...keys.children].forEach((key, index) => {
      const count = digits.filter((digit) => digit === index + 1).length;
      key.classList.toggle("spent", isPlaying && count >= digits.length / size);
      key.classList.toggle("marked", Boolean(marks & bit(index + 1)));
    });
  });
}
