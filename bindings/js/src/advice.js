// What is wrong with one puzzle, how a person would solve it, and how hard that is.

/** @import { Assessment, Diagnosis, Explanation, Hint, Status, Study } from "./jobs.js" */
/** @import { Options, PuzzleLike } from "./shapes.js" */

import { errorFor } from "./errors.js";
import { run } from "./run.js";

/** For the jobs that can take hours on an ordinary puzzle. */
const USUAL_SECONDS = 10;

/**
 * Whether a puzzle is proper and, if not, which clue is likely misprinted; and the mistakes in a player's `progress`.
 * The search for repairs ends with the `timeout`, which is 10 seconds by default.
 * @param {PuzzleLike} puzzle
 * @param {Options<"check">} [options]
 * @returns {Diagnosis}
 */
export function check(puzzle, options = {}) {
  const reply = run("check", puzzle, { ...options, timeout: options.timeout ?? USUAL_SECONDS });
  if (reply.status === "gave-up") throw errorFor(reply.status);
  return reply;
}

/**
 * The next idea for a puzzle or for a player's `progress`, after any mistakes.
 * @param {PuzzleLike} puzzle
 * @param {Options<"hint">} [options]
 * @returns {Hint & { status: Status }}
 */
export function hint(puzzle, options = {}) {
  const reply = run("hint", puzzle, options);
  if (!reply.steps) throw errorFor(reply.status);
  return reply;
}

/**
 * The steps to the solution, as a person would take them. If they stop short, its `ending` says why.
 * @param {PuzzleLike} puzzle
 * @param {Options<"explain">} [options]
 * @returns {Explanation & { status: Status }}
 */
export function explain(puzzle, options = {}) {
  const reply = run("explain", puzzle, options);
  if (!reply.steps) throw errorFor(reply.status);
  return reply;
}

/**
 * How hard a puzzle is, as Sudoku Explainer 1.2.1 rates it.
 * @param {PuzzleLike} puzzle
 * @param {Options<"rate">} [options]
 * @returns {Assessment & { status: Status }}
 */
export function rate(puzzle, options = {}) {
  const reply = run("rate", puzzle, options);
  if (reply.er === undefined) throw errorFor(reply.status);
  return reply;
}

/**
 * Solves as Norvig's essay does, and counts the effort. That solver can stall, which is part of the lesson, so running
 * out of time is a `status` here. The `timeout` is 10 seconds by default.
 * @param {PuzzleLike} puzzle
 * @param {Options<"study">} [options]
 * @returns {Study}
 */
export function study(puzzle, options = {}) {
  return run("study", puzzle, { ...options, timeout: options.timeout ?? USUAL_SECONDS });
}
