// The one way to the engine's jobs on a puzzle.

/** @import { Replies, Requests } from "./jobs.js" */
/** @import { PuzzleLike, PuzzleOptions } from "./shapes.js" */

import { Game } from "../engine/engine.js";
import { request, splitSettings } from "./arguments.js";
import { UnreadableError } from "./errors.js";
import { textOf } from "./grids.js";

/**
 * Reads a puzzle, runs a job on it, and lends both to `use`.
 * @template {keyof Requests} J
 * @template T
 * @param {J} job
 * @param {PuzzleLike} puzzle
 * @param {PuzzleOptions} options
 * @param {(reply: Replies[J], game: Game) => T} use
 */
export function ask(job, puzzle, options, use) {
  const { settings, others } = splitSettings(options);
  const { progress, timeout, ...fields } = others;
  return withGame(puzzle, settings, (game) => {
    if (progress != null) game.set_progress(textOf(progress));
    return use(JSON.parse(game.run(job, request(fields), timeout)), game);
  });
}

/**
 * The game lives in the engine's memory, and is freed when `use` returns.
 * @template T
 * @param {PuzzleLike} puzzle
 * @param {string} settings
 * @param {(game: Game) => T} use
 */
export function withGame(puzzle, settings, use) {
  let game;
  try {
    game = new Game(textOf(puzzle), settings);
    const leftOut = game.left_out();
    if (leftOut) console.warn(`ninefold: a rule may be missing, since these were left out: ${leftOut}`);
    return use(game);
  } catch (error) {
    throw error instanceof SyntaxError ? new UnreadableError(error.message) : error;
  } finally {
    game?.free();
  }
}
