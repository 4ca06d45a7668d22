// The straightened grid with what was read in each cell, to be confirmed or corrected.

import { button, fill, html, setUsable, withAttributes } from "../dom.js";
import { formatDigits, parseDigits } from "../grid.js";
import { ARROWS } from "../keys.js";

/** @typedef {{ name: string, digit: number, isClue: boolean, isDoubtful: boolean, element: HTMLElement }} ReadCell */

export class Review {
  #puzzle;
  #size;
  #onChange;
  /** @type {ReadCell[]} */
  #cells;
  /** @type {ReadCell | undefined} */
  #selected;
  /** @type {string[]} */
  #clashing = [];
  #confirm = button("It is right", () => this.#change({}));
  #kind = button("", () => this.#change({ isClue: !this.#selected?.isClue }, false));
  #keys = html("div", { class: "photo-keys", role: "group", "aria-label": "The right digit" });

  /**
   * @param {HTMLCanvasElement} straight
   * @param {Sighting} sighting
   * @param {() => void} onChange
   */
  constructor(straight, { puzzle, clues, progress, doubtful, crossings }, onChange) {
    const size = crossings.length - 1;
    this.#puzzle = puzzle;
    this.#size = size;
    this.#onChange = onChange;
    // Where a player has been at work, a digit that was missed is more likely theirs.
    this.#cells = parseDigits(progress).map((digit, index) => {
      const name = `r${Math.floor(index / size) + 1}c${(index % size) + 1}`;
      const element = button("", () => this.#select(this.#cells[index]), { "data-read": name });
      const isClue = digit ? clues[index] !== "." : progress === clues;
      return { name, digit, isClue, isDoubtful: doubtful.includes(name), element };
    });
    const digitKey = (/** @type {number} */ digit) => button(String(digit), () => this.#change({ digit }));
    fill(this.#keys, ...Array.from({ length: size }, (_, index) => digitKey(index + 1)));

    const cells = this.#cells.map(({ element }) => element);
    const board = html("div", { class: "reading", role: "group", "aria-label": "What was read" }, straight, ...cells);
    board.style.setProperty("--size", String(size));
    const others = [button("Empty", () => this.#change({ digit: 0 })), this.#kind, this.#confirm];
    this.tools = html("div", { class: "photo-tools" }, this.#keys, html("div", { class: "row" }, ...others));
    this.element = html("div", { class: "stack" }, board, this.tools);
    this.element.addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
    this.#selected = this.doubts[0];
    this.#draw();
  }

  get doubts() {
    return this.#cells.filter(({ isDoubtful }) => isDoubtful);
  }

  get hasEntries() {
    return this.#cells.some(({ digit, isClue }) => digit && !isClue);
  }

  /** @returns {GameState} */
  get game() {
    const clues = formatDigits(this.#cells.map(({ digit, isClue }) => (isClue ? digit : 0)));
    const progress = this.hasEntries ? formatDigits(this.#cells.map(({ digit }) => digit)) : null;
    return { puzzle: this.#puzzle, clues, progress };
  }

  focus() {
    this.#selected?.element.focus();
  }

  /** @param {string[]} names */
  markClashes(names) {
    this.#clashing = names;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #press({ key, ctrlKey, metaKey }) {
    const [arrow, digit] = [ARROWS[key], ["Backspace", "Delete", "."].includes(key) ? 0 : parseInt(key)];
    if (!this.#selected || ctrlKey || metaKey) return false;
    if (arrow) this.#select(this.#cells[this.#cells.indexOf(this.#selected) + arrow[0] * this.#size + arrow[1]]);
    else if (digit <= this.#size) this.#change({ digit });
    else return false;
    this.focus();
    return true;
  }

  /** @param {ReadCell | undefined} cell */
  #select(cell) {
    this.#selected = cell ?? this.#selected;
    this.#draw();
  }

  /**
   * @param {Partial<ReadCell>} changes
   * @param {boolean} isSettled Whether that ends any doubt about the selected cell. The next in doubt is then selected.
   */
  #change(changes, isSettled = true) {
    const cell = this.#selected;
    if (!cell) return;
    const movesOn = isSettled && cell.isDoubtful;
    Object.assign(cell, changes, movesOn && { isDoubtful: false });
    this.#select(movesOn ? this.doubts[0] : cell);
    this.#onChange();
  }

  #draw() {
    const selected = this.#selected;
    for (const cell of this.#cells) {
      const { name, digit, isClue, isDoubtful, element } = cell;
      const clashes = this.#clashing.includes(name);
      const words = [
        digit ? `${isClue ? "clue" : "your"} ${digit}` : "empty",
        isDoubtful && "doubtful",
        clashes && "clashes",
      ];
      const shown = `${digit || ""}${isDoubtful ? "?" : ""}`;
      fill(element, shown && html("span", {}, shown));
      withAttributes(element, {
        class: [isClue ? "clue" : "entry", isDoubtful && "doubtful", clashes && "clash"].filter(Boolean).join(" "),
        "aria-label": `${name}: ${words.filter(Boolean).join(", ")}`,
        "aria-pressed": String(cell === selected),
        tabindex: cell === (selected ?? this.#cells[0]) ? 0 : -1,
      });
    }
    for (const key of this.tools.querySelectorAll("button")) setUsable(key, Boolean(selected));
    setUsable(this.#confirm, Boolean(selected?.isDoubtful));
    this.#kind.textContent = selected?.isClue === false ? "It is a clue" : "Not a clue";
  }
}
