// A puzzle with a player's work. A game never changes: each edit makes a new one.
//
// Pencil marks are what the player sees, and candidates what hints and checks go by. In a cell that was filled in for
// the player they are the same set, and change together. Marks that the player began are only notes: leaving a digit
// out of them does not rule it out.

import { bit, formatDigits, formatSet, parseDigits, parseSet } from "./grid.js";

/**
 * @typedef {object} Game
 * @property {Required<Pick<GameFields, "puzzle" | "variants" | "constraints" | "symbols">>} source The rules, as the
 *   engine reads them.
 * @property {import("./grid.js").Layout} layout
 * @property {number[]} clues
 * @property {number[]} entries
 * @property {number[]} marks
 * @property {number[]} candidates It is 0 for a cell in which nothing has been ruled out.
 * @property {number[]} kept The marks that were made although an entry rules them out, and so are not hidden.
 */

/**
 * A 9x9 line is read in only one way, so it can stand for the puzzle even when the clues have been edited.
 * @param {string} puzzle
 */
export function isPlainLine(puzzle) {
  return /^[.1-9]{81}$/.test(puzzle);
}

/** @param {GameState} state */
export function sourceOf({ puzzle, variants = [], constraints = null, symbols = null }) {
  return { puzzle, variants, constraints, symbols };
}

/**
 * Whether one layout serves both.
 * @param {GameState} one
 * @param {GameState} other
 */
export function haveSameRules(one, other) {
  const rules = (/** @type {GameState} */ state) =>
    JSON.stringify({ ...sourceOf(state), puzzle: isPlainLine(state.puzzle) || state.puzzle });
  return rules(one) === rules(other);
}

/**
 * @param {GameState} state
 * @param {import("./grid.js").Layout} layout
 * @returns {Game}
 */
export function gameOf(state, layout) {
  const clues = parseDigits(state.clues ?? (isPlainLine(state.puzzle) ? state.puzzle : layout.board.clues));
  const placed = parseDigits(state.progress ?? "");
  const entries = clues.map((clue, cell) => (clue ? 0 : (placed[cell] ?? 0)));
  const sets = (/** @type {string[] | null | undefined} */ groups) =>
    clues.map((clue, cell) => (clue ? 0 : parseSet(groups?.[cell] ?? "") & layout.allDigits));
  // The engine's replies have only candidates, which are then the marks too.
  const marks = sets(state.marks === undefined ? state.candidates : state.marks);
  const candidates = state.candidates ? sets(state.candidates) : impliedCandidates({ clues, entries, marks });
  return { source: sourceOf(state), layout, clues, entries, marks, candidates, kept: sets(state.kept) };
}

/**
 * Where an address names no candidates, its pencil marks count as such if every blank has some.
 * @param {Pick<Game, "clues" | "entries" | "marks">} game
 */
export function impliedCandidates(game) {
  const isFullyMarked = digitsOf(game).every((digit, cell) => digit || game.marks[cell]);
  return game.marks.map((set) => (isFullyMarked ? set : 0));
}

/**
 * The clues and the player's digits.
 * @param {Pick<Game, "clues" | "entries">} game
 */
export function digitsOf({ clues, entries }) {
  return clues.map((clue, cell) => clue || entries[cell]);
}

/** @param {Game} game */
export function hasCandidates({ entries, candidates }) {
  return candidates.some((set, cell) => set && !entries[cell]);
}

/** @param {Game} game */
export function hasNotes({ entries, marks, candidates }) {
  return marks.some((set, cell) => set && set !== candidates[cell] && !entries[cell]);
}

/** @param {Game} game */
export function hasProgress(game) {
  return game.entries.some(Boolean) || hasCandidates(game);
}

/**
 * Whether a placement or a strike stands in the game.
 * @param {Game} game
 * @param {string} move
 */
export function isMade({ layout, entries, candidates }, move) {
  const { cell, digit, isPlacement } = layout.move(move);
  if (isPlacement) return entries[cell] === digit;
  return !entries[cell] && candidates[cell] > 0 && !(candidates[cell] & bit(digit));
}

/**
 * The cells in which two games differ.
 * @param {Game} one
 * @param {Game} other
 */
export function changedCells(one, other) {
  const layers = /** @type {const} */ (["clues", "entries", "marks"]);
  return [...one.clues.keys()].filter((cell) => layers.some((layer) => one[layer][cell] !== other[layer][cell]));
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
  const left = game.candidates.map((set, cell) => (set && !game.entries[cell] ? set : game.layout.allDigits));
  const candidates = hasCandidates(game) ? left.map(formatSet) : null;
  return { ...puzzleFields(game), progress: formatDigits(game.entries), candidates };
}

/**
 * The digits that entries rule out in a cell.
 * @param {Game} game
 * @param {number} cell
 */
function seenFrom({ layout, entries }, cell) {
  return layout.peers(cell).reduce((seen, peer) => seen | bit(entries[peer]), 0);
}

/**
 * The pencil marks that show. An entry only hides its digit in the peers, so erasing it brings them back.
 * @param {Game} game
 */
export function visibleMarks(game) {
  const { layout, marks, kept } = game;
  return marks.map((set, cell) => (set || layout.ownMarks[cell]) & (kept[cell] | ~seenFrom(game, cell)));
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {Partial<Record<"clues" | "entries" | "marks" | "candidates" | "kept", number>>} changes
 * @returns {Game}
 */
function withCell(game, cell, changes) {
  const layers = /** @type {(keyof typeof changes)[]} */ (Object.keys(changes));
  return {
    ...game,
    ...Object.fromEntries(layers.map((layer) => [layer, game[layer].with(cell, changes[layer] ?? 0)])),
  };
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 */
export function withClue(game, cell, digit) {
  return withCell(game, cell, { clues: digit, entries: 0, marks: 0, candidates: 0, kept: 0 });
}

/**
 * @param {Game} game
 * @param {number[]} cells
 */
export function withoutClues(game, cells) {
  return cells.reduce((left, cell) => withClue(left, cell, 0), game);
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 */
export function withEntry(game, cell, digit) {
  const kept = [...game.kept];
  for (const peer of game.layout.peers(cell)) kept[peer] &= ~bit(digit);
  return withCell({ ...game, kept }, cell, { entries: digit });
}

/**
 * Takes a pencil mark away if it shows, and otherwise makes it show.
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 */
export function withMarkToggled(game, cell, digit) {
  const own = game.layout.ownMarks[cell];
  const [marks, candidates] = [game.marks[cell] || own, game.candidates[cell] || own];
  if (visibleMarks(game)[cell] & bit(digit)) {
    const left = marks & ~bit(digit);
    const kept = game.kept[cell] & left;
    return withCell(game, cell, { marks: left, candidates: marks === candidates ? left : candidates, kept });
  }
  const kept = game.kept[cell] | (bit(digit) & seenFrom(game, cell));
  return withCell(game, cell, { marks: marks | bit(digit), candidates: candidates && candidates | bit(digit), kept });
}

/**
 * @param {Game} game
 * @param {number} cell
 */
export function withoutMarks(game, cell) {
  const candidates = game.marks[cell] === game.candidates[cell] ? 0 : game.candidates[cell];
  return withCell(game, cell, { marks: 0, candidates, kept: 0 });
}

/**
 * Makes the moves of a step.
 * @param {Game} game
 * @param {string[]} moves
 */
export function withMoves(game, moves) {
  for (const { cell, digit, isPlacement } of moves.map((move) => game.layout.move(move))) {
    const [marks, candidates] = [game.marks[cell] & ~bit(digit), game.candidates[cell] & ~bit(digit)];
    game = isPlacement ? withEntry(game, cell, digit) : withCell(game, cell, { marks, candidates });
  }
  return game;
}

/**
 * Every blank that has no pencil marks gets its candidates.
 * @param {Game} game
 * @returns {Game}
 */
export function withAllMarks(game) {
  const candidates = game.layout.candidates(game.clues).map((allowed, cell) => game.candidates[cell] || allowed);
  return { ...game, candidates, marks: game.marks.map((set, cell) => set || candidates[cell]) };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function withNotesAsCandidates(game) {
  return { ...game, candidates: game.candidates.map((set, cell) => game.marks[cell] || set) };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function restarted(game) {
  const none = game.clues.map(() => 0);
  return { ...game, entries: none, marks: none, candidates: none, kept: none };
}
