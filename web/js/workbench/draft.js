// A puzzle's rules as data that can be edited, and the way from an edit to the game.

import { fetchGame } from "../app.js";
import { withoutClues } from "../game.js";
import { tell } from "../toast.js";
import { Work } from "../work.js";

/**
 * The fields of a stored puzzle, apart from its clues. A draft never changes: each edit makes a new one.
 * @typedef {object} Draft
 * @property {string} puzzle
 * @property {number} size
 * @property {Constraint[]} constraints
 * @property {string[]} variants
 * @property {[number, number] | false} [boxes]
 * @property {string} [regions]
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [rules]
 */

/** @type {WeakMap<import("../grid.js").Layout, Draft>} */
const drafts = new WeakMap();

/**
 * @param {import("../grid.js").Layout} layout
 * @returns {Draft}
 */
function draftOf(layout) {
  const { definition, title, author, ruleset } = layout.board;
  const { puzzle, marks, boxes, regions, variants = [], constraints = [] } = /** @type {any} */ (definition);
  const words = { title: title ?? undefined, author: author ?? undefined, rules: ruleset ?? undefined };
  const blank = marks ? puzzle : ".".repeat(puzzle.length);
  const draft = drafts.get(layout) ?? {
    puzzle: blank,
    size: layout.size,
    marks,
    boxes,
    regions,
    variants,
    constraints,
    ...words,
  };
  drafts.set(layout, draft);
  return draft;
}

/**
 * The engine makes a house of such a region. It lists those first, and does not count them among the constraints.
 * @param {Constraint} constraint
 * @param {number} size
 */
const isHouse = ({ type, cells }, size) => type === "region" && cells.length === size;

/** Edits take effect at once for whoever reads `value`, and reach the board when the engine has drawn them. */
export class DraftEditor {
  #app;
  #onEdit;
  #work = new Work(tell);
  /** @type {Draft | undefined} */
  #unsent;
  /** @type {number[]} */
  #erased = [];
  /** @type {Promise<void> | undefined} It ends when the board has caught up. */
  pending;

  /**
   * @param {import("../app.js").App} app
   * @param {() => void} onEdit
   */
  constructor(app, onEdit) {
    this.#app = app;
    this.#onEdit = onEdit;
  }

  get value() {
    return this.#unsent ?? draftOf(this.#app.game.layout);
  }

  /**
   * The place in the draft of a constraint that a reply names by its number.
   * @param {number} number
   */
  placeOf(number) {
    const { constraints, size } = this.value;
    return number + constraints.filter((constraint) => isHouse(constraint, size)).length;
  }

  /** @param {Partial<Draft>} changes */
  edit(changes) {
    const draft = { ...this.value, ...changes };
    const rank = (/** @type {Constraint} */ constraint) => Number(!isHouse(constraint, draft.size));
    this.#unsent = { ...draft, constraints: draft.constraints.toSorted((a, b) => rank(a) - rank(b)) };
    this.pending ??= this.#send();
    this.#onEdit();
  }

  /**
   * Takes out the constraints at some places, and puts others where the first of those was, or else at the end.
   * @param {number[]} places
   * @param {Constraint[]} others
   */
  replace(places, others = []) {
    const { constraints } = this.value;
    const left = constraints.filter((_, place) => !places.includes(place));
    this.edit({ constraints: left.toSpliced(Math.min(...places, left.length), 0, ...others) });
  }

  /**
   * Has the clues of these cells go with the edit under way, so that one undo brings all back.
   * @param {number[]} cells
   */
  alsoErase(cells) {
    this.#erased.push(...cells);
  }

  /** One request is in flight at a time, and the next takes all the edits that were made meanwhile. */
  async #send() {
    const app = this.#app;
    const { save } = app;
    for (let draft = this.#unsent; draft; draft = this.#unsent) {
      // Given beside the puzzle, the variants can be switched off under Clues too.
      const { variants, ...stated } = draft;
      const { symbols } = app.game.source;
      const ruled = await fetchGame(this.#work, { puzzle: JSON.stringify(stated), variants, symbols });
      const isSound = ruled && app.save === save;
      if (!isSound || this.#unsent === draft) [this.#unsent, this.pending] = [undefined, undefined];
      const isLast = !this.#unsent;
      const game = withoutClues(app.game, this.#erased.splice(0));
      if (isSound) app.commit({ ...game, source: ruled.source, layout: ruled.layout });
      else app.open(null);
      if (isLast) return;
    }
  }
}
