// The inside of one step: its reasons one at a time, or its chains one at a time.

import { button, fill, html, plural, setUsable } from "./dom.js";
import { bit, copyOf, flagged } from "./grid.js";

/** The list shows no more reasons than this, the latest. */
const MOST_LISTED = 60;

/** Assumptions that are deeper than this are indented no further. */
const DEEPEST_INDENT = 6;

export class Walk {
  /** The reason or the chain that is drawn, or -1 for the whole step. */
  #index = -1;
  /** How many of them have been given away. */
  #unfolded;
  #layout;
  #step;
  #onMove;
  #lines;
  #list = html("ol", { class: "reasons" });
  #count = html("span", { class: "quiet" });
  #back = button("Back", () => this.move(-1));
  #next = button("", () => this.move(1));
  #nextBranch = button("Next branch", () => this.#go(this.#endOfBranch()));
  #whole = button("Whole step", () => this.#go(this.#lines.length));

  /**
   * @param {import("./grid.js").Layout} layout
   * @param {Step} step
   * @param {() => void} onMove
   */
  constructor(layout, step, onMove) {
    this.#layout = layout;
    this.#step = step;
    this.#onMove = onMove;
    const drawable = step.reasons.slice(0, this.#reasons.length);
    this.#lines = drawable.length ? drawable : step.drawing.branches.length ? step.chains : [];
    const branches = this.#reasons.filter(({ kind }) => kind === "assumption").length;
    // A sum that is only written out gives nothing away.
    this.#unfolded = branches ? 0 : this.#lines.length;
    this.#next.textContent = step.reasons.length ? "Next reason" : "Next branch";
    const controls = html(
      "div",
      { class: "row" },
      this.#back,
      this.#next,
      branches > 1 && this.#nextBranch,
      this.#whole,
    );
    this.element = this.#lines.length > 0 && html("div", { class: "walk" }, this.#count, controls, this.#list);
    this.#show();
  }

  get #reasons() {
    return this.#step.pattern.reasons;
  }

  /**
   * Past either end is the whole step. Returns whether there is anything to walk through.
   * @param {1 | -1} way
   */
  move(way) {
    this.#go(this.#index < 0 && way < 0 ? this.#unfolded - 1 : this.#index + way);
    return this.#lines.length > 0;
  }

  /**
   * @param {View} view The board before the step, with its candidates.
   * @returns {View}
   */
  over(view) {
    const [step, layout] = [this.#step, this.#layout];
    const reason = this.#reasons[this.#index];
    if (!reason) {
      const moved = [...step.placements, ...step.eliminations].map((move) => layout.move(move).cell);
      const overlay = step.drawing.branches[this.#index];
      const drawing = overlay ? { ...step.drawing, overlay } : step.drawing;
      return { ...view, drawing, subject: [...layout.cellsNamed(step.pattern.cells), ...moved] };
    }

    const [position, kinds] = [copyOf(view), [...view.kinds]];
    for (const earlier of this.#inForce()) {
      // What the latest reason strikes stays in sight, crossed out.
      layout.apply(
        position,
        earlier === reason ? earlier.placements : [...earlier.placements, ...earlier.eliminations],
      );
      for (const move of earlier.placements)
        kinds[layout.move(move).cell] = earlier.kind === "assumption" ? "guess" : "forced";
    }
    const struck = position.candidates.map(() => 0);
    for (const { cell, digit } of reason.eliminations.map((move) => layout.move(move))) {
      struck[cell] |= bit(digit);
      position.candidates[cell] |= bit(digit);
    }
    const assumed = this.#inForce().flatMap((each) => (each.kind === "assumption" ? each.cells : []));
    const flags = new Map([
      ...flagged(layout.cellsNamed(reason.houses.flatMap((house) => step.house_cells[house])), "house"),
      ...flagged(layout.cellsNamed(reason.cells), reason.kind === "contradiction" ? "clash" : "meant"),
      ...flagged(layout.cellsNamed(assumed), "assumed"),
    ]);
    return { ...position, kinds, struck, flags, subject: [...flags.keys()] };
  }

  /** The reason that is drawn, after those before it whose branches have not ended. */
  #inForce() {
    /** @type {Reason[]} */
    const inForce = [];
    for (const reason of this.#reasons.slice(0, this.#index + 1)) {
      while ((inForce.at(-1)?.depth ?? 0) > indentOf(reason)) inForce.pop();
      inForce.push(reason);
    }
    return inForce;
  }

  /** The last reason of the next branch to end. */
  #endOfBranch() {
    const reasons = this.#reasons;
    const ends = (/** @type {number} */ nth) => !reasons[nth + 1] || indentOf(reasons[nth + 1]) < reasons[nth].depth;
    const end = reasons.findIndex((_, nth) => nth > this.#index && ends(nth));
    return end < 0 ? reasons.length : end;
  }

  /** @param {number} index */
  #go(index) {
    const { length } = this.#lines;
    this.#unfolded = Math.min(Math.max(this.#unfolded, index + 1), length);
    this.#index = index < length ? Math.max(index, -1) : -1;
    this.#show();
    if (this.element) this.element.scrollIntoView({ block: "nearest" });
    this.#onMove();
  }

  #show() {
    const [index, { length }, noun] = [this.#index, this.#lines, this.#reasons.length ? "reason" : "branch"];
    const total = Math.max(length, this.#step.reasons.length);
    const cut = total > length ? `, of which the first ${length.toLocaleString("en")} are here` : "";
    const all = plural(total, noun, noun === "branch" ? "branches" : "reasons") + cut;
    this.#count.textContent = index < 0 ? `Why: ${all}` : `Why: ${noun} ${index + 1} of ${length.toLocaleString("en")}`;
    setUsable(this.#back, this.#unfolded > 0);
    setUsable(this.#whole, index >= 0 || this.#unfolded < length);
    const first = Math.max(0, (index < 0 ? 0 : index + 1) - MOST_LISTED);
    const rows = this.#lines.slice(first, Math.min(this.#unfolded, first + MOST_LISTED)).map((text, nth) => {
      const reason = this.#reasons.at(first + nth);
      const row = button(text, () => this.#go(first + nth), {
        class: reason?.kind ?? "notation",
        "aria-current": String(first + nth === index),
      });
      row.style.marginInlineStart = `${0.7 * Math.min(reason ? indentOf(reason) : 0, DEEPEST_INDENT)}rem`;
      return row;
    });
    const hadFocus = this.#list.contains(document.activeElement);
    fill(this.#list, ...rows.map((row) => html("li", { class: row.matches(".assumption") && "stays" }, row)));
    const current = rows.at(index < 0 ? rows.length : index - first);
    this.#list.scrollTop = current
      ? current.getBoundingClientRect().bottom - this.#list.getBoundingClientRect().bottom + this.#list.scrollTop
      : 0;
    if (hadFocus) (current ?? this.#next).focus({ preventScroll: true });
  }
}

/**
 * The number of assumptions that were made before a reason and still stand.
 * @param {Reason} reason
 */
function indentOf({ kind, depth }) {
  return kind === "assumption" ? depth - 1 : depth;
}
