// A puzzle with a player's work. A game never changes: each edit makes a new one, which is what undo rests on.

import { bit, formatDigits, formatSet, parseDigits, parseSet } from "./grid.js";

/**
 * @typedef {object} Game
 * @property {Required<Pick<GameFields, "puzzle" | "variants" | "constraints" | "symbols">>} source The rules, as the server
 *   reads them.
 * @property {import("./grid.js").Layout} layout
 * @property {number[]} clues
 * @property {number[]} entries
 * @property {number[]} marks
 */

/**
 * @param {GameFields} fields
 * @param {import("./grid.js").Layout} layout
 * @returns {Game}
 */
export function gameOf(fields, layout) {
  const { puzzle, variants = [], constraints = null, symbols = null, clues: line, progress, candidates } = fields;
  const clues = parseDigits(line ?? layout.board.clues);
  const placed = parseDigits(progress ?? "");
  const entries = clues.map((clue, cell) => (clue ? 0 : (placed[cell] ?? 0)));
  const marks = clues.map((clue, cell) => (clue ? 0 : parseSet(candidates?.[cell] ?? "")));
  return { source: { puzzle, variants, constraints, symbols }, layout, clues, entries, marks };
}

/**
 * The clues and the player's digits.
 * @param {Game} game
 */
export function digitsOf({ clues, entries }) {
  return clues.map((clue, cell) => clue || entries[cell]);
}

/**
 * Pencil marks are taken as the candidates only when every blank has some. Until then they are the player's notes,
 * and say nothing of what is ruled out.
 * @param {Game} game
 */
export function isFullyMarked(game) {
  return digitsOf(game).every((digit, cell) => digit || game.marks[cell]);
}

/** @param {Game} game */
export function hasProgress(game) {
  return game.entries.some(Boolean) || (game.marks.some(Boolean) && isFullyMarked(game));
}

/**
 * @param {Game} game
 * @returns {GameFields}
 */
export function puzzleFields({ source, clues }) {
  return { ...source, clues: formatDigits(clues) };
}

/**
 * @param {Game} game
 * @returns {GameFields}
 */
export function progressFields(game) {
  if (!hasProgress(game)) return puzzleFields(game);
  const candidates = isFullyMarked(game) ? game.marks.map(formatSet) : null;
  return { ...puzzleFields(game), progress: formatDigits(game.entries), candidates };
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
export function withClue(game, cell, digit) {
  return {
    ...game,
    clues: game.clues.with(cell, digit),
    entries: game.entries.with(cell, 0),
    marks: game.marks.with(cell, 0),
  };
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
export function withEntry(game, cell, digit) {
  return { ...game, entries: game.entries.with(cell, digit) };
}

/**
 * The pencil marks that show. An entry only hides its digit in the peers, so erasing it brings them back.
 * @param {Game} game
 */
export function visibleMarks({ layout, entries, marks }) {
  return marks.map((set, cell) =>
    layout.peers(cell).reduce((left, peer) => left & ~bit(entries[peer]), set || layout.ownMarks[cell]),
  );
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} marks
 * @returns {Game}
 */
export function withMarks(game, cell, marks) {
  return { ...game, marks: game.marks.with(cell, marks) };
}

/**
 * Every blank marked with all that the clues allow.
 * @param {Game} game
 * @returns {Game}
 */
export function withAllMarks(game) {
  return { ...game, marks: game.layout.candidates(game.clues) };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function restarted(game) {
  return { ...game, entries: game.entries.map(() => 0), marks: game.marks.map(() => 0) };
}
