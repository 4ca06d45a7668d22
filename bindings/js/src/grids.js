// Grids, between the caller's shapes and the engine's text.

/** @import { NumberArray, PuzzleLike, Value } from "./shapes.js" */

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
    throw new TypeError(`a puzzle must be a string, an array or an object, not ${puzzle === null ? null : typeof puzzle}`);
  }
  return JSON.stringify(puzzle, (_, value) => {
    if (isTypedArray(value)) return [...value];
    // JSON would write it as a blank.
    return value === Infinity || value === -Infinity ? String(value) : value;
  });
}

/**
 * The engine writes the digits above 9 as letters, which makes them digits of base 36.
 * @param {string} line
 */
export function valuesOf(line) {
  const values = new Uint8Array(line.length);
  for (let cell = 0; cell < line.length; cell++) values[cell] = Number.parseInt(line[cell], 36);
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
