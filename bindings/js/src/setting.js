// What a setter asks of a draft.

/** @import { Estimate, Suggestion } from "./jobs.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Options, PuzzleLike } from "./shapes.js" */

import { errorFor } from "./errors.js";
import { run } from "./run.js";

const USUAL_SECONDS = { estimate: 5, suggest: 10, minimize: 60 };

/**
 * About how many solutions there are, with a 95% interval. The `timeout` is 5 seconds by default, and widens the
 * interval if it ends the sampling.
 * @param {PuzzleLike} puzzle
 * @param {Options<"estimate">} [options]
 * @returns {Estimate}
 */
export function estimate(puzzle, options = {}) {
  const reply = run("estimate", puzzle, { ...options, timeout: options.timeout ?? USUAL_SECONDS.estimate });
  if (reply.estimate === undefined) throw errorFor(reply.status);
  return reply;
}

/**
 * The clue that would leave a draft the fewest solutions, and likewise a constraint of each kind that it has. The best
 * comes first, and a proper puzzle gets none. The `timeout` is 10 seconds by default.
 * @param {PuzzleLike} puzzle
 * @param {Options<"suggest">} [options]
 * @returns {Suggestion[]}
 */
export function suggest(puzzle, options = {}) {
  const reply = run("suggest", puzzle, { ...options, timeout: options.timeout ?? USUAL_SECONDS.suggest });
  if (reply.status === "none" || reply.status === "gave-up") throw errorFor(reply.status);
  return reply.suggestions;
}

/**
 * A proper puzzle with clues and constraints removed until each is needed. The `timeout` is 60 seconds by default;
 * `run` gives what is left when that runs out.
 * @param {PuzzleLike} puzzle
 * @param {Options<"minimize">} [options]
 * @returns {Puzzle}
 */
export function minimize(puzzle, options = {}) {
  const reply = run("minimize", puzzle, { ...options, timeout: options.timeout ?? USUAL_SECONDS.minimize });
  if (!reply.complete) throw errorFor(reply.minimized ? "gave-up" : reply.status);
  return reply.minimized;
}
