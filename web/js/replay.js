// The position after any number of a search's events.

import { copyOf, flagged, parseSet } from "./grid.js";

/** They count as those of the command `study` do. Its depth is one more than the most guesses that were in force. */
export const NO_COUNTS = { guesses: 0, forced: 0, backtracks: 0, depth: 1 };

export class Replay {
  /** How many events have happened. */
  index = 0;
  counts = { ...NO_COUNTS };
  /** @type {{ cell: number, before: Position }[]} The guesses in force. */
  guesses = [];
  #game;
  #start;
  #position;

  /**
   * @param {import("./game.js").Game} game
   * @param {StudyReply} run
   */
  constructor(game, run) {
    this.run = run;
    this.#game = game;
    this.#start = { digits: game.clues, candidates: run.candidates.map(parseSet) };
    this.#position = copyOf(this.#start);
  }

  /** @returns {SearchEvent | undefined} */
  get latest() {
    return this.run.events[this.index - 1];
  }

  get isAtEnd() {
    return this.index === this.run.events.length;
  }

  /**
   * Going back starts over, which takes milliseconds.
   * @param {number} index
   */
  seek(index) {
    if (index < this.index) {
      [this.index, this.guesses, this.#position] = [0, [], copyOf(this.#start)];
      this.counts = { ...NO_COUNTS };
    }
    while (this.index < index && !this.isAtEnd) this.#play(this.run.events[this.index++]);
  }

  /** @param {SearchEvent} event */
  #play({ event, moves }) {
    const { layout } = this.#game;
    if (event === "backtrack") {
      this.#position = this.guesses.pop()?.before ?? this.#position;
      this.counts.backtracks += 1;
      return;
    }
    if (event === "guess") {
      this.guesses.push({ cell: layout.move(moves[0]).cell, before: copyOf(this.#position) });
      this.counts.guesses += 1;
      this.counts.depth = Math.max(this.counts.depth, this.guesses.length + 1);
    }
    if (event === "placement") this.counts.forced += 1;
    layout.apply(this.#position, moves);
  }

  /** @returns {View} */
  view() {
    const { clues, layout } = this.#game;
    const guessed = new Set(this.guesses.map(({ cell }) => cell));
    const cells = layout.cellsNamed(this.latest?.cells ?? []);
    // Where a house or a constraint has failed, the fault is with its open cells, if it has any.
    const open = cells.filter((cell) => !this.#position.digits[cell]);
    const isDeadEnd = this.latest?.event === "contradiction";
    return {
      ...this.#position,
      kinds: clues.map((clue, cell) => (clue ? "clue" : guessed.has(cell) ? "guess" : "forced")),
      flags: new Map(isDeadEnd ? flagged(open.length ? open : cells, "dead-end") : flagged(cells, "recent")),
      subject: cells,
    };
  }
}
