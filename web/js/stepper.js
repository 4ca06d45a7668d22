// An explanation, one step at a time. The page and the file of `explain --html` both use it.

import { button, capitalised, card, fill, html, iconButton, paragraph, plural, setUsable } from "./dom.js";
import { copyOf, kindsOf, parseDigits, parseSet } from "./grid.js";
import { describeStep } from "./describe.js";
import { Walk } from "./walk.js";

const ENDINGS = {
  solved: "Solved",
  "no-step": "The techniques run out here",
  "out-of-time": "The time ran out here",
};

/** It is passed from one explanation to the next, and so keeps its state. */
const skipsSingles = html("input", { type: "checkbox" });

export class Stepper {
  /** The step that is shown. One past the last shows where they lead. */
  index = 0;
  #layout;
  #explanation;
  /** @type {Walk | undefined} */
  #walk;
  #kinds;
  #onMove;
  /** Where all steps are singles, the choice to skip them is hidden and has no effect. */
  #canSkip;
  /** @type {Position[]} */
  #positions = [];
  #back = [
    iconButton("first", "First step", () => this.go(0)),
    iconButton("back", "Previous step", () => this.#move(-1)),
  ];
  #on = [iconButton("next", "Next step", () => this.#move(1)), iconButton("last", "End", () => this.go(Infinity))];
  #count = html("span", { class: "count" });
  #slider = html("input", { type: "range", min: 0, "aria-label": "Step" });
  #text = html("div", { class: "step", "aria-live": "polite" });
  #list = html("ol", { class: "steps", "aria-label": "All steps" });
  /** @type {{ first: number, row: HTMLElement }[]} */
  #rows = [];

  /**
   * @param {import("./grid.js").Layout} layout
   * @param {number[]} clues
   * @param {Explanation} explanation
   * @param {() => void} onMove
   */
  constructor(layout, clues, explanation, onMove) {
    const { steps } = explanation;
    this.#layout = layout;
    this.#explanation = explanation;
    this.#kinds = kindsOf(clues, "entry");
    this.#onMove = onMove;
    const position = { digits: parseDigits(explanation.progress), candidates: explanation.candidates.map(parseSet) };
    for (const step of steps) {
      this.#positions.push(copyOf(position));
      layout.apply(position, [...step.placements, ...step.eliminations]);
    }
    this.#positions.push(position);

    this.#listSteps();
    this.#slider.max = String(steps.length);
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    this.#canSkip = steps.some((step) => !step.single);
    this.element = html(
      "div",
      { class: "stack" },
      html("div", { class: "transport" }, ...this.#back, this.#count, ...this.#on),
      html(
        "div",
        { class: "row" },
        this.#slider,
        this.#canSkip && html("label", { class: "tick" }, skipsSingles, "Skip singles"),
      ),
      this.#text,
      steps.length > 0 && this.#list,
    );
  }

  /** @returns {View} */
  view() {
    const view = { ...this.#positions[this.index], kinds: this.#kinds };
    return this.#walk?.over(view) ?? view;
  }

  get isAtEnd() {
    return !this.#walk;
  }

  /** @param {string} key */
  key(key) {
    if (key === "ArrowLeft" || key === "ArrowRight") this.#move(key === "ArrowLeft" ? -1 : 1);
    else if (key === "Home" || key === "End") this.go(key === "Home" ? 0 : Infinity);
    else if (key === "ArrowUp" || key === "ArrowDown") return this.#walk?.move(key === "ArrowUp" ? -1 : 1) ?? false;
    else return false;
    return true;
  }

  /** @param {number} index */
  go(index) {
    const { steps, ending } = this.#explanation;
    this.index = Math.min(Math.max(Math.trunc(index) || 0, 0), steps.length);
    const step = steps.at(this.index);
    const where = step ? `Step ${this.index + 1} of ${steps.length}` : "End";
    this.#count.textContent = where;
    this.#slider.value = String(this.index);
    this.#slider.setAttribute("aria-valuetext", where);
    for (const control of this.#back) setUsable(control, this.index > 0);
    for (const control of this.#on) setUsable(control, step !== undefined);
    const end = () => card(ending === "solved" ? "good" : "unsure", ENDINGS[ending], paragraph(this.#summary()));
    const walk = (this.#walk = step && new Walk(this.#layout, step, this.#onMove));
    fill(this.#text, step && walk ? card("idea", capitalised(step.title), ...describeStep(step, walk)) : end());

    const current = step && this.#rows.findLast(({ first }) => first <= this.index)?.row;
    for (const { row } of this.#rows) row.setAttribute("aria-current", String(row === current));
    if (current) this.#list.scrollTop = current.offsetTop - this.#list.clientHeight / 2 + current.clientHeight / 2;
    this.#onMove();
  }

  /** @param {1 | -1} way */
  #move(way) {
    let index = this.index + way;
    while (this.#canSkip && skipsSingles.checked && this.#explanation.steps[index]?.single) index += way;
    this.go(index);
  }

  #summary() {
    const { steps } = this.#explanation;
    const counts = [...Map.groupBy(steps, (step) => step.title)].map(
      ([title, uses]) => `${title}\u00a0×${uses.length}`,
    );
    return `${plural(steps.length, "step")}${counts.length ? ": " : ""}${counts.join(", ")}.`;
  }

  /** A row for each step, but one for a whole run of singles. */
  #listSteps() {
    const { steps } = this.#explanation;
    const starts = [...steps.keys()].filter((index) => !(steps[index].single && steps[index - 1]?.single));
    this.#rows = starts.map((first, nth) => {
      const length = (starts[nth + 1] ?? steps.length) - first;
      const number = length > 1 ? `${first + 1}–${first + length}` : String(first + 1);
      const title = length > 1 ? `${length} singles` : capitalised(steps[first].title);
      const row = button(html("span", {}, number), () => this.go(first), { class: steps[first].single && "quiet" });
      row.append(html("b", {}, title), html("small", {}, length > 1 ? "" : steps[first].where));
      return { first, row };
    });
    fill(this.#list, ...this.#rows.map(({ row }) => html("li", {}, row)));
  }
}
