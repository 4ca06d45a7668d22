// A hint that unfolds: where to look, then for what, then the move.

import { button, capitalised, card, html, paragraph, plural, quiet } from "./dom.js";
import { digitsOf, hasCandidates, withAllMarks, withMoves } from "./game.js";
import { flagged } from "./grid.js";
import { describeStep } from "./describe.js";
import { Walk } from "./walk.js";

export class Hint {
  /** @type {"where" | "technique" | "move"} */
  #reveal = "where";
  #index = 0;
  #game;
  #steps;
  #candidates;
  #position;
  #onWalk;
  #walk;

  /**
   * @param {import("./game.js").Game} game
   * @param {Step[]} steps They follow each other, up to the next placement.
   * @param {number[]} candidates
   * @param {() => void} onWalk The board has changed, but the card has seen to itself.
   */
  constructor(game, steps, candidates, onWalk) {
    this.#game = game;
    this.#steps = steps;
    this.#candidates = candidates;
    this.#position = this.#positionBefore(0);
    this.#onWalk = onWalk;
    this.#walk = new Walk(game.layout, this.#step, onWalk);
  }

  get #step() {
    return this.#steps[this.#index];
  }

  /** A single on its own is clear without the candidates, which would give other moves away. */
  get #isPlain() {
    return this.#steps.length === 1 && this.#step.single && !hasCandidates(this.#game);
  }

  /** Gives one more thing away. Returns false if nothing is left. */
  unfold() {
    if (this.#reveal !== "move") {
      this.#reveal = this.#reveal === "where" ? "technique" : "move";
    } else if (this.#index + 1 < this.#steps.length) {
      this.#go(this.#index + 1, "where");
    } else {
      return false;
    }
    return true;
  }

  /** Whether its last step places a digit. */
  get reachesDigit() {
    return this.#steps.some((step) => step.placements.length);
  }

  /** Goes straight to the step that places the digit. */
  skip() {
    this.#go(this.#steps.length - 1, "move");
  }

  back() {
    this.#go(this.#index - 1, "move");
  }

  /**
   * @param {number} index
   * @param {"where" | "move"} reveal
   */
  #go(index, reveal) {
    [this.#index, this.#reveal] = [index, reveal];
    this.#position = this.#positionBefore(index);
    this.#walk = new Walk(this.#game.layout, this.#step, this.#onWalk);
  }

  /** @param {number} index */
  #positionBefore(index) {
    const position = { digits: digitsOf(this.#game), candidates: [...this.#candidates] };
    for (const step of this.#steps.slice(0, index)) this.#game.layout.apply(position, step.eliminations);
    return position;
  }

  /**
   * The steps that have not been shown, if there are any.
   * @param {import("./game.js").Game} game With the others made.
   */
  rest(game) {
    const { candidates } = this.#positionBefore(this.#shown);
    const steps = this.#steps.slice(this.#shown);
    return steps.length ? new Hint(game, steps, candidates, this.#onWalk) : undefined;
  }

  /** The number of steps whose moves have been shown. */
  get #shown() {
    return this.#index + Number(this.#reveal === "move");
  }

  /** The game with the moves made that have been shown. */
  outcome() {
    const steps = this.#steps.slice(0, this.#shown);
    const moves = steps.flatMap((step) => [...step.eliminations, ...step.placements]);
    const needsMarks = steps.every((step) => !step.placements.length);
    return withMoves(needsMarks ? withAllMarks(this.#game) : this.#game, moves);
  }

  /**
   * @param {View} view The board without the hint.
   * @returns {View}
   */
  over(view) {
    const { layout } = this.#game;
    const subject = layout.cellsNamed(this.#step.where_cells);
    const flags = new Map(flagged(subject, "look"));
    if (this.#reveal !== "move") return { ...view, ...(this.#index > 0 && this.#position), flags, subject };
    if (!this.#isPlain) return this.#walk.over({ ...view, ...this.#position });
    const { cell, digit } = layout.move(this.#step.placements[0]);
    return { ...view, digits: view.digits.with(cell, digit), kinds: view.kinds.with(cell, "hint"), flags, subject };
  }

  /** @param {Record<"onMore" | "onBack" | "onSkip" | "onApply" | "onClose", () => void>} actions */
  card({ onMore, onBack, onSkip, onApply, onClose }) {
    const step = this.#step;
    const later = this.#steps.length - 1 - this.#index;
    const more = { where: "Which technique?", technique: "Show the move", move: later ? "Next step" : "Make the move" }[
      this.#reveal
    ];
    const isOpen = this.#reveal === "move";
    return card(
      "idea",
      this.#reveal === "where" ? "Hint" : capitalised(step.title),
      ...(isOpen ? describeStep(step, this.#walk, !this.#isPlain) : [paragraph(`Look at ${step.where}.`)]),
      later > 0 && quiet(`After that, it takes ${plural(later, "more step")} to place a digit.`),
      html("div", { class: "row" }, button(more, onMore, { class: "primary" }), button("Close", onClose)),
      (this.#steps.length > 1 || !this.reachesDigit) &&
        html(
          "div",
          { class: "row" },
          this.#index > 0 && button("Previous step", onBack),
          !step.placements.length && button("Skip to the digit", onSkip),
          later > 0 && this.#shown > 0 && button(`Apply ${plural(this.#shown, "step")}`, onApply),
        ),
    );
  }
}
