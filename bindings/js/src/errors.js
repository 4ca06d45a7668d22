// The errors. An argument of the wrong type gives a plain `TypeError`, and one with a wrong value a `RangeError`.

/** @import { Status } from "./jobs.js" */

/** A puzzle has no answer of the kind that was asked for. */
export class NinefoldError extends Error {
  name = "NinefoldError";
}

/** The input is no puzzle. The message names the place and the cause. */
export class UnreadableError extends NinefoldError {
  name = "UnreadableError";
}

/** The puzzle has no solution. `check` looks for a misprint. */
export class NoSolutionError extends NinefoldError {
  name = "NoSolutionError";
}

/** The puzzle has several solutions. */
export class NotUniqueError extends NinefoldError {
  name = "NotUniqueError";
  /** @type {unknown} From `solve`, one of them. */
  solution;
}

/** The time ran out. It says nothing about the puzzle. */
export class GaveUpError extends NinefoldError {
  name = "GaveUpError";
}

/**
 * The error that stands for a reply with no answer.
 * @param {Status} status
 */
export function errorFor(status) {
  if (status === "none") return new NoSolutionError("the puzzle has no solution; check() looks for a misprint");
  if (status === "multiple") {
    return new NotUniqueError("the puzzle has several solutions; check() looks for a missing clue");
  }
  return new GaveUpError("the time ran out; a longer timeout allows more");
}
