// Any job, by its name.

/** @import { Replies, Requests } from "./jobs.js" */
/** @import { Options, PuzzleLike } from "./shapes.js" */

import { ask } from "./game.js";

/**
 * Runs any job by its name, and gives its reply as the manual lists it. An improper puzzle throws nothing here, and
 * neither does running out of time: the reply has a `status`.
 * @template {keyof Requests} J
 * @param {J} job
 * @param {PuzzleLike} puzzle
 * @param {Options<J>} [options]
 * @returns {Replies[J]}
 * @throws {UnreadableError}
 */
export function run(job, puzzle, options) {
  return ask(job, puzzle, options ?? {}, (reply) => reply);
}
