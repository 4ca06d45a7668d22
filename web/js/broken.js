// The digits that break a cage, a line or another constraint. The page knows only peers, so it asks the engine.

import { puzzleFields } from "./game.js";
import { formatDigits } from "./grid.js";
import { Work } from "./work.js";

const SECONDS_FOR_A_LOOK = 2;

export class BrokenRules {
  #work = new Work();
  /** @type {{ layout: import("./grid.js").Layout, digits: number[], groups: number[][] } | undefined} */
  #found;

  /**
   * @param {import("./game.js").Game} game
   * @param {number[]} digits
   * @param {() => void} onFound
   */
  async look(game, digits, onFound) {
    const { layout } = game;
    if (!layout.hasConstraints) return;
    const request = { ...puzzleFields(game), clues: formatDigits(digits), timeout: SECONDS_FOR_A_LOOK };
    const reply = await this.#work.ask(null, "broken", request);
    if (!reply) return;
    this.#found = { layout, digits, groups: reply.broken.map(({ cells }) => layout.cellsNamed(cells)) };
    onFound();
  }

  stop() {
    this.#work.stop();
  }

  /**
   * The cells to blame. While a new answer is on its way, the old one holds for the digits that still stand.
   * @param {import("./grid.js").Layout} layout
   * @param {number[]} digits
   */
  cells(layout, digits) {
    const found = this.#found;
    if (found?.layout !== layout) return [];
    return found.groups.filter((group) => group.every((cell) => digits[cell] === found.digits[cell])).flat();
  }
}
