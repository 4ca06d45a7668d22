// A puzzle's rules as data that can be edited, and the way from an edit to the game.

import { fetchGame } from "../app.js";
import { capitalised } from "../dom.js";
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
  /** The draft is no file, so its one line is no help in finding a fault. */
  #work = new Work((message) => tell(capitalised(message.replace(/^Line 1: /, ""))));
  /** @type {Draft | undefined} */
  #unsent;
  /** How many edits have been made since the last was sent. */
  #edits = 0;
  /** @type {number[]} */
  #erased = [];
  /** @type {Draft | undefined} The edit that one undo takes back together with the one before. */
  #joined;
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
    this.#edits++;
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

  /** For the second figure of a number. */
  joinWithLastEdit() {
    this.#joined = this.#unsent;
  }

  /** One request is in flight at a time, and the next takes all the edits that were made meanwhile. */
  async #send() {
    const app = this.#app;
    const { save } = app;
    for (let draft = this.#unsent; draft; draft = this.#unsent) {
      const edits = this.#edits;
      this.#edits = 0;
      // Given beside the puzzle, the variants can be switched off under Clues too.
      const { variants, ...stated } = draft;
      const { symbols } = app.game.source;
      const ruled = await fetchGame(this.#work, { puzzle: JSON.stringify(stated), variants, symbols });
      const isSound = ruled && app.save === save;
      if (!isSound || this.#unsent === draft) [this.#unsent, this.pending, this.#edits] = [undefined, undefined, 0];
      const isLast = !this.#unsent;
      const game = withoutClues(app.game, this.#erased.splice(0));
      // Where several edits were sent at once, the one before is not among the steps that can be undone.
      if (isSound && draft === this.#joined && edits === 1) save.history.go("past");
      if (isSound) app.commit({ ...game, source: ruled.source, layout: ruled.layout });
      else app.open(null);
      if (isLast) return;
    }
  }
}
