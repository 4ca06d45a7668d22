// The keyboard.

import { parseDigits } from "./grid.js";
import { leaveToControl } from "./pointer.js";
import { cancelAllWork } from "./work.js";

/** @typedef {import("./app.js").App} App */

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Within this time, a second figure joins the first to make a number above 9. */
const SECOND_FIGURE_MS = 900;

/** @type {{ figure: string, time: number, cell: number, before: App["game"] } | undefined} */
let firstFigure;

/** @param {App} app */
export function setUpKeys(app) {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") cancelAllWork();
    const isOwn = event.ctrlKey || event.metaKey ? command(app, event) : !leaveToControl(event) && press(app, event);
    if (isOwn) event.preventDefault();
  });
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function command(app, { key, shiftKey, target }) {
  if (target instanceof Element && target.matches("textarea, [type=text]")) return false;
  const letter = key.toLowerCase();
  if (letter !== "z" && letter !== "y") return false;
  const way = letter === "z" && !shiftKey ? "past" : "future";
  // Explain and Search might not show that a move was undone. A change to another game is plain to see.
  if (app.mode.enter || !app.save.history[way].length) app.go(way);
  return true;
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function press(app, event) {
  const { key } = event;
  const arrow = ARROWS[key];
  // Where the arrows step through a solve, they read out cells only with Shift.
  if (app.mode.key?.(arrow && event.shiftKey ? `Shift+${key}` : key)) return true;
  if (arrow && (app.mode.enter || event.shiftKey)) {
    app.select(neighbour(app, arrow));
    return true;
  }
  if (!app.mode.enter) return false;

  const { layout } = app.game;
  const hasNumbers = layout.board.symbols.includes("10");
  const typed = typedSymbol(event, layout.board.symbols);
  const digit = hasNumbers ? number(app, typed, event.timeStamp) : digitOf(typed, layout.board.symbols);
  const isBlank = digit === 0 && ["0", ".", " "].includes(typed);
  if (key === "Backspace" || key === "Delete") app.mode.takeBack?.();
  else if (!digit && !isBlank) return false;
  else app.mode.enter(digit, { isPencil: app.isPencil !== (event.shiftKey && !/^\d$/.test(key)), mayGrow: hasNumbers });
  app.board.focus(app.cursor);
  return true;
}

/**
 * With Shift, a key of the top row gives a sign such as `!`, though it stands for its figure.
 * @param {KeyboardEvent} event
 * @param {string[]} symbols
 */
function typedSymbol({ key, code }, symbols) {
  return digitOf(key, symbols) ? key : (/^Digit(\d)$/.exec(code)?.[1] ?? key);
}

/**
 * @param {string} typed
 * @param {string[]} symbols
 */
function digitOf(typed, symbols) {
  return symbols.findIndex((symbol) => symbol.toLowerCase() === typed.toLowerCase()) + 1;
}

/**
 * The digit where they are written 1 to 25: a figure, two in quick succession, or a letter from A for 10.
 * @param {App} app
 * @param {string} typed
 * @param {number} time
 */
function number(app, typed, time) {
  const { size } = app.game.layout;
  const first = firstFigure;
  firstFigure = undefined;
  const joined =
    first?.cell === app.cursor && time - first.time < SECOND_FIGURE_MS ? Number(first.figure + typed) : NaN;
  if (first && joined >= 10 && joined <= size) {
    if (app.game !== first.before) app.go("past");
    return joined;
  }
  if (typed === "1" || typed === "2") firstFigure = { figure: typed, time, cell: app.cursor, before: app.game };
  const [digit = 0] = typed.length === 1 ? parseDigits(typed.toUpperCase()) : [];
  return digit <= size ? digit : 0;
}

/**
 * The next cell in a direction, across the gaps of a samurai and around the edge.
 * @param {App} app
 * @param {[number, number]} direction
 */
function neighbour({ game: { layout }, cursor }, [down, right]) {
  const wrapped = (/** @type {number} */ line) => ((line - 1 + layout.span) % layout.span) + 1;
  let { row, column } = layout.cells[cursor];
  for (;;) {
    [row, column] = [wrapped(row + down), wrapped(column + right)];
    const cell = layout.cellNamed(`r${row}c${column}`);
    if (cell >= 0) return cell;
  }
}
