// The solutions of one puzzle, and its equivalents.

/** @import { Cell, Count } from "./jobs.js" */
/** @import { Options, PuzzleLike, PuzzleOptions, ReadOptions, Shaped } from "./shapes.js" */

import { solve_proper_line } from "../engine/engine.js";
import { anySeed } from "./arguments.js";
import { errorFor, GaveUpError, NotUniqueError } from "./errors.js";
import { ask } from "./game.js";
import { shapedLike, valuesOf } from "./grids.js";
import { run } from "./run.js";

/**
 * The one solution, in the shape of `puzzle`. Text in any format gives one line, in its own symbols.
 * @template {PuzzleLike} P
 * @param {P} puzzle
 * @param {Options<"solve">} [options]
 * @returns {Shaped<P>}
 * @throws {NinefoldError} If the puzzle cannot be read, has no solution or several, or the time runs out.
 */
export function solve(puzzle, options) {
  const quick = typeof puzzle === "string" && options === undefined && solve_proper_line(puzzle);
  if (quick) return /** @type {Shaped<P>} */ (quick);
  return ask("solve", puzzle, options ?? {}, ({ status, solution }, game) => {
    if (!solution) throw errorFor(status);
    const shaped = shapedLike(puzzle, game, solution);
    if (status !== "multiple") return shaped;
    const advice = "{ first: true } takes one, and check() looks for the cause";
    throw Object.assign(new NotUniqueError(`the puzzle has several solutions; ${advice}`), { solution: shaped });
  });
}

/**
 * The number of solutions up to `limit`, and whether there are no more.
 * @param {PuzzleLike} puzzle
 * @param {Options<"count">} [options]
 * @returns {Count}
 */
export function count(puzzle, options = {}) {
  const reply = run("count", puzzle, options);
  if (reply.status === "gave-up") throw new GaveUpError(`the time ran out after ${reply.count} solutions`);
  return reply;
}

/**
 * The solutions up to `limit`, each in the shape of `puzzle`.
 * @template {PuzzleLike} P
 * @param {P} puzzle
 * @param {Options<"solutions">} [options]
 * @returns {Shaped<P>[]}
 */
export function solutions(puzzle, options = {}) {
  return ask("solutions", puzzle, options, (reply, game) => {
    if (reply.status === "gave-up") throw errorFor(reply.status);
    return reply.solutions.map((solution) => shapedLike(puzzle, game, solution));
  });
}

/**
 * For each cell, the digits that it takes in at least one solution.
 * @param {PuzzleLike} puzzle
 * @param {PuzzleOptions} [options]
 * @returns {Record<Cell, number[]>}
 */
export function candidates(puzzle, options = {}) {
  return ask("candidates", puzzle, options, ({ status, candidates }, game) => {
    if (!candidates) throw errorFor(status);
    return Object.fromEntries(game.cells().map((cell, index) => [cell, [...valuesOf(candidates[index])]]));
  });
}

/**
 * The minlex form of a plain 4x4, 6x6 or 9x9, in the shape of `puzzle`. Only equivalent puzzles have the same.
 * @template {PuzzleLike} P
 * @param {P} puzzle
 * @param {ReadOptions} [options]
 * @returns {Shaped<P>}
 */
export function canonical(puzzle, options = {}) {
  const request = { ...options, canonical: true, to: "line" };
  return ask("convert", puzzle, request, ({ text }, game) => shapedLike(puzzle, game, text.trim()));
}

/**
 * Random equivalents of a plain 4x4, 6x6 or 9x9, each in the shape of `puzzle`. A seed gives what the command does.
 * @template {PuzzleLike} P
 * @param {P} puzzle
 * @param {Options<"shuffle">} [options]
 * @returns {Shaped<P>[]}
 */
export function shuffle(puzzle, options = {}) {
  const request = { ...options, seed: options.seed ?? anySeed() };
  return ask("shuffle", puzzle, request, ({ copies }, game) =>
    copies.map((copy) => shapedLike(puzzle, game, copy.puzzle)),
  );
}

/**
 * The puzzle for a language model: its grid, all its rules in words, and how to answer.
 * @param {PuzzleLike} puzzle
 * @param {Options<"prompt">} [options]
 * @returns {string}
 */
export function prompt(puzzle, options = {}) {
  return ask("prompt", puzzle, options, (reply) => reply.prompt);
}
