// Spots: the cells of the grid and of the rim around it, by name, such as `r3c5` or `r0c5`.

import { rowAndColumn } from "../grid.js";

/**
 * @param {number} row
 * @param {number} column
 */
export function spotAt(row, column) {
  return `r${row}c${column}`;
}

/**
 * @param {string} spot
 * @returns {Point}
 */
export function centreOf(spot) {
  const { row, column } = rowAndColumn(spot);
  return [column - 0.5, row - 0.5];
}

/**
 * @param {string} spot
 * @param {import("../grid.js").Layout} layout
 */
export function isOnRim(spot, { span }) {
  const lines = Object.values(rowAndColumn(spot));
  return lines.every((line) => line >= 0 && line <= span + 1) && lines.some((line) => line === 0 || line > span);
}

/**
 * @param {string[]} some
 * @param {string[]} others
 */
export function areSameSpots(some, others) {
  return some.toSorted().join() === others.toSorted().join();
}

/**
 * Whether they share an edge or a corner.
 * @param {string} one
 * @param {string} other
 */
export function areTouching(one, other) {
  const [a, b] = [rowAndColumn(one), rowAndColumn(other)];
  return Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
}

/** @param {unknown} value */
export function isSpot(value) {
  return typeof value === "string" && /^r\d+c\d+$/.test(value);
}
