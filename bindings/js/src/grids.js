// Grids, between the caller's shapes and the engine's text.

/** @import { NumberArray, PuzzleLike, Value } from "./shapes.js" */

import { UnreadableError } from "./errors.js";

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
const VALUE_OF_CODE = Uint8Array.from({ length: 128 }, (_, code) => SYMBOLS.indexOf(String.fromCharCode(code)));
const SAMURAI_CELLS = 369;

/**
 * @param {unknown} value
 * @returns {value is NumberArray}
 */
export function isTypedArray(value) {
  return ArrayBuffer.isView(value);
}

/**
 * What the engine's reader is given.
 * @param {PuzzleLike} puzzle
 */
export function textOf(puzzle) {
  if (typeof puzzle === "string") return puzzle;
  if (typeof puzzle !== "object" || puzzle === null) {
    throw new TypeError(
      `a puzzle must be a string, an array or an object, not ${puzzle === null ? null : typeof puzzle}`,
    );
  }
  return JSON.stringify(isTypedArray(puzzle) || Array.isArray(puzzle) ? puzzleOfCells(puzzle) : puzzle);
}

/**
 * With its size stated, the reader guesses nothing about the symbols.
 * @param {Iterable<unknown>} list Of cells, or of rows of them.
 */
function puzzleOfCells(list) {
  const cells = Array.from(list, (row) => (isTypedArray(row) ? [...row] : row)).flat();
  if (cells.some((cell) => typeof cell === "string" && cell.length > 3)) {
    throw new UnreadableError('a list must hold single cells, or lists of them; join rows of text with "\\n"');
  }
  const size = cells.length === SAMURAI_CELLS ? 9 : Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size >= SYMBOLS.length) {
    const advice = list instanceof Uint8Array ? "; read() takes the bytes of a file" : "";
    throw new UnreadableError(`found ${cells.length} cells, which no grid has${advice}`);
  }
  const symbols = cells.map((cell, index) => {
    const value = !cell || cell === "." ? 0 : typeof cell === "boolean" ? NaN : Number(cell);
    if (Number.isInteger(value) && value >= 0 && value <= size) return SYMBOLS[value];
    throw new UnreadableError(`found ${cell} at index ${index}, where 1 to ${size}, or 0 for a blank, is needed`);
  });
  return { puzzle: symbols.join(""), size };
}

/** @param {string} line As the engine writes it. */
export function valuesOf(line) {
  const values = new Uint8Array(line.length);
  for (let cell = 0; cell < line.length; cell++) values[cell] = VALUE_OF_CODE[line.charCodeAt(cell)];
  return values;
}

/**
 * A grid in the shape of the puzzle that it answers.
 * @param {PuzzleLike} puzzle
 * @param {import("../engine/engine.js").Game} game
 * @param {string} line
 * @returns {any} It is a `Shaped<typeof puzzle>`, which TypeScript cannot tell from the tests below.
 */
export function shapedLike(puzzle, game, line) {
  const values = valuesOf(line);
  if (isTypedArray(puzzle)) return values;
  if (!Array.isArray(puzzle)) return game.line(values);
  if (puzzle.length === values.length) return [...values];
  let end = 0;
  return puzzle.map((/** @type {readonly Value[]} */ row) => [...values.subarray(end, (end += row.length))]);
}
