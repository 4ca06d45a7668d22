// The rows of a batch, and columns of grids for them.

/** @import { Batch, BatchOptions, NumberArray, PuzzleLike, Rows } from "./shapes.js" */

import { UnreadableError } from "./errors.js";
import { withGame } from "./game.js";
import { isTypedArray, valuesOf } from "./grids.js";

export const CLASSIC_CELLS = 81;
const [DOT, ZERO] = [".", "0"].map((symbol) => symbol.charCodeAt(0));

/** A batch, row by row, and what has become of each. */
export class Table {
  /** @type {NumberArray | undefined} */
  #values;
  /** @type {(PuzzleLike | Error)[]} */
  #items = [];
  #cells;

  /**
   * @param {Batch} batch
   * @param {number} cells
   */
  constructor(batch, cells = CLASSIC_CELLS) {
    if (typeof batch === "string" || !batch?.[Symbol.iterator]) {
      throw new TypeError("a batch must be a typed array or a list of puzzles; read() finds the puzzles in a text");
    }
    if (isTypedArray(batch)) this.#values = batch;
    else this.#items = [...batch];
    this.#cells = cells;
    this.length = this.#values ? this.#values.length / cells : this.#items.length;
    if (!Number.isInteger(cells) || cells < 1 || !Number.isInteger(this.length)) {
      throw new RangeError(
        `in \`cells\`: ${this.#values?.length} values are no whole number of grids of ${cells} cells`,
      );
    }
    /** @type {Rows} */
    this.rows = { status: new Array(this.length), errors: new Map() };
  }

  /**
   * Gives `answer` the puzzle of one row, and notes the status that it returns or the damage that it meets.
   * @param {number} row
   * @param {(puzzle: PuzzleLike) => import("./jobs.js").Status} answer
   */
  settle(row, answer) {
    const puzzle = this.#values?.subarray(row * this.#cells, (row + 1) * this.#cells) ?? this.#items[row];
    try {
      if (puzzle instanceof Error) throw puzzle;
      if (typeof puzzle !== "string" && Object(puzzle) !== puzzle) throw new UnreadableError(`${puzzle} is no puzzle`);
      this.rows.status[row] = answer(puzzle);
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      this.rows.status[row] = "unreadable";
      this.rows.errors.set(row, error.message);
    }
  }

  /**
   * Copies a row if it is a plain classic grid, and returns whether it was.
   * @param {number} row
   * @param {Uint8Array} target
   * @param {number} offset
   */
  copyClassic(row, target, offset) {
    const [values, line] = [this.#values, this.#items[row]];
    if (values) return this.#cells === CLASSIC_CELLS && copyValues(values, row * CLASSIC_CELLS, target, offset);
    return typeof line === "string" && line.length === CLASSIC_CELLS && copyLine(line, target, offset);
  }

  /** A column for the grids that answer the rows. */
  grids() {
    return new GridColumn(this.#values ? new Uint8Array(this.#values.length) : new Array(this.length).fill(null));
  }
}

/**
 * @param {NumberArray} values
 * @param {number} start
 * @param {Uint8Array} target
 * @param {number} offset
 */
function copyValues(values, start, target, offset) {
  for (let cell = 0; cell < CLASSIC_CELLS; cell++) {
    const value = values[start + cell];
    if (value !== (value & 15) || value > 9) return false;
    target[offset + cell] = value;
  }
  return true;
}

/**
 * @param {string} line
 * @param {Uint8Array} target
 * @param {number} offset
 */
function copyLine(line, target, offset) {
  // Beside dots a 0 may be a symbol, which only the reader can judge.
  if (line.includes("0") && line.includes(".")) return false;
  for (let cell = 0; cell < CLASSIC_CELLS; cell++) {
    const code = line.charCodeAt(cell);
    const value = code === DOT ? 0 : code - ZERO;
    if (value < 0 || value > 9) return false;
    target[offset + cell] = value;
  }
  return true;
}

/** Grids as values for a batch that is a typed array, and otherwise as lines. */
class GridColumn {
  /** @param {any} grids They are `Grids<B>` for the batch `B`. */
  constructor(grids) {
    this.grids = grids;
    this.areLines = Array.isArray(grids);
  }

  /**
   * @param {number} row
   * @param {Uint8Array} values
   * @param {(values: Uint8Array) => string} lineOf
   */
  set(row, values, lineOf) {
    if (this.areLines) this.grids[row] = lineOf(values);
    else this.grids.set(values, row * values.length);
  }
}

/**
 * @param {Batch} puzzles
 * @param {number | undefined} cells
 */
function cluesOf(puzzles, cells) {
  const table = new Table(puzzles, cells);
  /** @type {string[]} */
  const lines = [];
  for (let row = 0; row < table.length; row++) {
    table.settle(row, (puzzle) => (lines.push(withGame(puzzle, "{}", (game) => game.clues())), "read"));
    if (table.rows.errors.size) throw new UnreadableError(`row ${row}: ${table.rows.errors.get(row)}`);
  }
  return lines;
}

/**
 * The clues of each puzzle on one line, with `.` for a blank. Their rules are left behind.
 * @param {Batch} puzzles
 * @param {Pick<BatchOptions, "cells">} [options]
 * @throws {UnreadableError} It names the first row that is damaged.
 */
export function to_strings(puzzles, { cells } = {}) {
  return cluesOf(puzzles, cells);
}

/**
 * The clues of puzzles of one size, one after the other and with 0 for a blank. Their rules are left behind.
 * @param {Iterable<PuzzleLike>} puzzles
 * @returns {Uint8Array}
 * @throws {UnreadableError} It names the first row that is damaged, or of another size.
 */
export function to_array(puzzles) {
  const lines = cluesOf(puzzles, undefined);
  const cells = lines[0]?.length ?? 0;
  const values = new Uint8Array(lines.length * cells);
  lines.forEach(({ length }, row) => {
    if (length !== cells)
      throw new UnreadableError(`row ${row}: found ${length} cells, but the first row has ${cells}`);
    values.set(valuesOf(lines[row]), row * cells);
  });
  return values;
}
