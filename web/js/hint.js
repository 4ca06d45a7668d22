// A hint that unfolds: where to look, then for what, then the move.

import { button, capitalised, card, html, paragraph, plural } from "./dom.js";
import { digitsOf, isFullyMarked, withAllMarks, withEntry, withMarks } from "./game.js";
import { bit, flagged, parseSet } from "./grid.js";
import { describeStep } from "./lesson.js";

export class Hint {
  /** @type {"where" | "technique" | "move"} */
  #reveal = "where";
  #index = 0;
  #game;
  #steps;
  #position;

  /**
   * @param {import("./game.js").Game} game
   * @param {Step[]} steps They follow each other, up to the next placement.
   * @param {string[]} candidates
   */
  constructor(game, steps, candidates) {
    this.#game = game;
    this.#steps = steps;
    this.#position = { digits: digitsOf(game), candidates: candidates.map(parseSet) };
  }

  get #step() {
    return this.#steps[this.#index];
  }

  /** A single on its own is clear without the candidates, which would give other moves away. */
  get #isPlain() {
    return this.#steps.length === 1 && this.#step.single && !isFullyMarked(this.#game);
  }

  /** Gives one more thing away. Returns false if nothing is left. */
  unfold() {
    if (this.#reveal !== "move") {
      this.#reveal = this.#reveal === "where" ? "technique" : "move";
    } else if (this.#index + 1 < this.#steps.length) {
      this.#game.layout.apply(this.#position, this.#step.eliminations);
      this.#index += 1;
      this.#reveal = "where";
    } else {
      return false;
    }
    return true;
  }

  /** The game with all the hint's moves made. */
  outcome() {
    const moves = this.#steps.flatMap((step) => [...step.eliminations, ...step.placements]);
    const needsMarks = !isFullyMarked(this.#game) && this.#steps.every((step) => !step.placements.length);
    let game = needsMarks ? withAllMarks(this.#game) : this.#game;
    for (const { cell, digit, isPlacement } of moves.map((move) => game.layout.move(move))) {
      game = isPlacement ? withEntry(game, cell, digit) : withMarks(game, cell, game.marks[cell] & ~bit(digit));
    }
    return game;
  }

  /**
   * @param {View} view The board without the hint.
   * @returns {View}
   */
  over(view) {
    const { layout } = this.#game;
    const flags = new Map(
      flagged(
        this.#step.where_cells.map((name) => layout.cellNamed(name)),
        "look",
      ),
    );
    if (this.#reveal !== "move") return { ...view, ...(this.#index > 0 && this.#position), flags };
    if (!this.#isPlain) return { ...view, ...this.#position, step: this.#step };
    const { cell, digit } = layout.move(this.#step.placements[0]);
    return { ...view, digits: view.digits.with(cell, digit), kinds: view.kinds.with(cell, "hint"), flags };
  }

  /**
   * @param {() => void} onMore
   * @param {() => void} onClose
   */
  card(onMore, onClose) {
    const step = this.#step;
    const later = this.#steps.length - 1 - this.#index;
    const more = { where: "Which technique?", technique: "Show the move", move: later ? "Next step" : "Make the move" }[
      this.#reveal
    ];
    const isOpen = this.#reveal === "move";
    return card(
      "idea",
      this.#reveal === "where" ? "Hint" : capitalised(step.title),
      ...(isOpen ? describeStep(step, !this.#isPlain) : [paragraph(`Look at ${step.where}.`)]),
      later > 0 &&
        html("p", { class: "quiet" }, `After that, it takes ${plural(later, "more step")} to place a digit.`),
      html("div", { class: "row" }, button(more, onMore, { class: "primary" }), button("Close", onClose)),
    );
  }
}
