// Many puzzles at once. A row that is damaged or improper gets that status, and costs no other its answer.

/** @import { Requests, Status } from "./jobs.js" */
/** @import { Batch, BatchOptions, Grids, PuzzleLike, Rated, Rows } from "./shapes.js" */

import { count_classic, solve_classic, status_names } from "../engine/engine.js";
import { request, splitSettings } from "./arguments.js";
import { UnreadableError } from "./errors.js";
import { ask } from "./game.js";
import { valuesOf } from "./grids.js";
import { CLASSIC_CELLS, Table } from "./rows.js";
import { run } from "./run.js";

/** So many classic grids fill the solver's vector lanes, and keep the engine's memory small. */
const SHARE = 2048;
const ZERO = "0".charCodeAt(0);

/**
 * Answers the classic rows a share at a time, as bytes, and any other row by itself.
 * @param {Table} table
 * @param {BatchOptions} options
 * @param {(puzzle: PuzzleLike, row: number) => Status} answerOne
 * @param {(rows: number[], values: Uint8Array, fields: string) => (nth: number) => number} answerClassic It returns a
 *   way to the code of each status.
 */
function answerAll(table, options, answerOne, answerClassic) {
  const { settings, others } = splitSettings({ ...options, timeout: undefined });
  const statuses = /** @type {Status[]} */ (status_names());
  const values = new Uint8Array(Math.min(SHARE, table.length) * CLASSIC_CELLS);
  for (let start = 0; start < table.length; start += SHARE) {
    /** @type {number[]} */
    const classic = [];
    for (let row = start; row < Math.min(start + SHARE, table.length); row++) {
      if (settings === "{}" && table.copyClassic(row, values, classic.length * CLASSIC_CELLS)) classic.push(row);
      else table.settle(row, (puzzle) => answerOne(puzzle, row));
    }
    const codeOf = answerClassic(classic, values.subarray(0, classic.length * CLASSIC_CELLS), request(others));
    classic.forEach((row, nth) => (table.rows.status[row] = statuses[codeOf(nth)]));
  }
}

/**
 * Solves many puzzles. One with several solutions gets one of them.
 * @template {Batch} B
 * @param {B} puzzles
 * @param {BatchOptions & Requests["solve"]} [options]
 * @returns {Rows & { solutions: Grids<B> }}
 */
export function solve_batch(puzzles, { cells, ...options } = {}) {
  const table = new Table(puzzles, cells);
  const [solutions, decoder] = [table.grids(), new TextDecoder()];
  answerAll(
    table,
    options,
    (puzzle, row) =>
      ask("solve", puzzle, options, ({ status, solution }, game) => {
        if (solution) solutions.set(row, valuesOf(solution), (values) => game.line(values));
        return status;
      }),
    (rows, values, fields) => {
      const answers = solve_classic(values, fields, options.timeout);
      const symbols = solutions.areLines ? decoder.decode(answers.map((digit) => ZERO + digit)) : "";
      rows.forEach((row, nth) => {
        const [start, end] = [rows.length + nth * CLASSIC_CELLS, rows.length + (nth + 1) * CLASSIC_CELLS];
        if (answers[start]) solutions.set(row, answers.subarray(start, end), () => symbols.slice(start, end));
      });
      return (nth) => answers[nth];
    },
  );
  return { ...table.rows, solutions: solutions.grids };
}

/**
 * Counts the solutions of many puzzles, up to `limit` for each. `exact` is 1 where there are no more.
 * @param {Batch} puzzles
 * @param {BatchOptions & Requests["count"]} [options]
 * @returns {Rows & { counts: Float64Array, exact: Uint8Array }}
 */
export function count_batch(puzzles, { cells, ...options } = {}) {
  const table = new Table(puzzles, cells);
  const [counts, exact] = [new Float64Array(table.length), new Uint8Array(table.length)];
  answerAll(
    table,
    options,
    (puzzle, row) => {
      const reply = run("count", puzzle, options);
      [counts[row], exact[row]] = [reply.count, Number(reply.exact)];
      return reply.status;
    },
    (rows, values, fields) => {
      const answers = count_classic(values, fields, options.timeout);
      rows.forEach((row, nth) => ([counts[row], exact[row]] = [answers[3 * nth + 1], answers[3 * nth + 2]]));
      return (nth) => answers[3 * nth];
    },
  );
  return { ...table.rows, counts, exact };
}

/**
 * Rates many puzzles. The hardest take seconds each, unless `cap` stops them.
 * @param {Batch} puzzles
 * @param {BatchOptions & Requests["rate"]} [options]
 * @returns {Rated}
 */
export function rate_batch(puzzles, { cells, ...options } = {}) {
  const table = new Table(puzzles, cells);
  const [er, ep, ed] = [0, 1, 2].map(() => new Float64Array(table.length).fill(NaN));
  const [grade, technique] = [0, 1].map(() => new Array(table.length).fill(null));
  for (let row = 0; row < table.length; row++) {
    table.settle(row, (puzzle) => {
      const reply = run("rate", puzzle, options);
      er[row] = reply.above === undefined ? (reply.er ?? NaN) : Infinity;
      [ep[row], ed[row]] = [reply.ep ?? NaN, reply.ed ?? NaN];
      [grade[row], technique[row]] = [reply.grade ?? null, reply.technique ?? null];
      return reply.status;
    });
  }
  return { ...table.rows, er, ep, ed, grade, technique };
}

/**
 * The minlex forms of plain 4x4, 6x6 and 9x9 puzzles. Any other row is `"unreadable"`.
 * @template {Batch} B
 * @param {B} puzzles
 * @returns {Rows & { forms: Grids<B> }}
 */
export function canonical_batch(puzzles) {
  const table = new Table(puzzles);
  const forms = table.grids();
  for (let row = 0; row < table.length; row++) {
    table.settle(row, (puzzle) => {
      try {
        const line = run("convert", puzzle, { canonical: true, to: "line" }).text.trim();
        forms.set(row, valuesOf(line), () => line);
        return "read";
      } catch (error) {
        // No option can be at fault here, so it is the puzzle that has no such form.
        throw error instanceof RangeError ? new UnreadableError(error.message) : error;
      }
    });
  }
  return { ...table.rows, forms: forms.grids };
}
