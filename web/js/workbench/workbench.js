// The mode in which a puzzle is set: constraints are drawn, and the draft is examined after each change.

import { randomSeed } from "../api.js";
import { puzzleFields, withClue, withoutClues } from "../game.js";
import { digitsIn, flagged, kindsOf } from "../grid.js";
import { noSpoilers } from "../spoilers.js";
import { tell } from "../toast.js";
import { Work } from "../work.js";
import { Analysis } from "./analysis.js";
import { Catalogue } from "./catalogue.js";
import { DraftEditor } from "./draft.js";
import { Editor } from "./editor.js";
import { CHOSEN, CONFLICTING, disc, REDUNDANT } from "./highlights.js";
import { setUpPublish } from "./publish.js";
import { centreOf } from "./spots.js";
import { Verdict } from "./verdict.js";

/** @typedef {import("./verdict.js").Parts} Parts */

/** @implements {Mode} */
export class Workbench {
  #app;
  #draft;
  #verdict;
  #editor;
  #analysis = new Analysis(() => this.#showFindings());
  #minimizing = new Work(tell);
  /** @type {number | undefined} The solution that is shown in place of the candidates. */
  #solution;
  /** @type {Parts | Suggestion | undefined} */
  #pointed;
  /** @type {import("../saves.js").SavedGame | undefined} */
  #save;

  /**
   * @param {import("../app.js").App} app
   * @param {Replies["catalogue"]} catalogue
   */
  constructor(app, catalogue) {
    this.#app = app;
    this.#draft = new DraftEditor(app, () => this.#forget());
    this.#editor = new Editor(app, this.#draft, new Catalogue(catalogue));
    this.#verdict = new Verdict({
      retry: () => app.open(null),
      showSolution: (nth) => {
        this.#solution = nth === this.#solution ? undefined : nth;
        app.drawBoard();
      },
      pointAt: (pointed) => {
        this.#pointed = pointed;
        app.drawBoard();
      },
      add: (suggestion) => this.#add(suggestion),
      correct: ({ constraint, corrected }) => this.#draft.replace([this.#draft.placeOf(constraint)], [corrected]),
      remove: (parts) => this.#remove(parts),
      minimize: (symmetry) => void this.#minimize(symmetry),
      explain: () => app.open("explain", new URLSearchParams({ draft: "1" })),
      play: () => app.open("play"),
    });
    noSpoilers.addEventListener("change", () => app.drawBoard());
    setUpPublish(app, this.#draft);
    app.addEventListener("board", () => this.#editor.show());
  }

  refresh() {
    const { game, save } = this.#app;
    if (save !== this.#save) this.#editor.easel.take(undefined);
    this.#save = save;
    this.#editor.easel.catchUp();
    const { constraints, variants, regions } = this.#draft.value;
    const isEmpty =
      !game.clues.some(Boolean) && !constraints.length && !variants.length && !regions && !game.layout.board.marks;
    if (isEmpty) this.#verdict.welcome();
    else if (!this.#draft.pending) void this.#analysis.start(puzzleFields(game));
  }

  close() {
    this.#forget();
  }

  /** The puzzle is changing, so nothing that was found may show any longer. */
  #forget() {
    this.#analysis.stop();
    this.#minimizing.stop();
    [this.#solution, this.#pointed] = [undefined, undefined];
    this.#verdict.show({});
    queueMicrotask(() => this.#app.drawBoard());
  }

  #showFindings() {
    this.#verdict.show(this.#analysis.findings);
    this.#app.drawBoard();
  }

  pending() {
    return this.#draft.pending;
  }

  takesFigures() {
    return this.#editor.easel.typedField !== undefined;
  }

  /** @param {string} key */
  key(key) {
    return this.#editor.key(key);
  }

  /** @param {number} digit */
  enter(digit) {
    const { game, cursor } = this.#app;
    this.#editor.easel.take(this.#editor.easel.tool);
    const clue = digit === game.clues[cursor] ? 0 : digit;
    if (clue !== game.clues[cursor]) this.#app.commit(withClue(game, cursor, clue));
  }

  takeBack() {
    if (!this.#editor.easel.takeBack()) this.enter(0);
    this.#app.drawBoard();
  }

  /** @param {Suggestion} suggestion */
  #add({ clue, constraint }) {
    const { game } = this.#app;
    if (constraint) return this.#draft.replace([], [constraint]);
    const { cell, digit } = game.layout.move(clue ?? "");
    this.#app.commit(withClue(game, cell, digit));
  }

  /** @param {Parts} parts */
  #remove({ clues, constraints }) {
    const app = this.#app;
    const cells = app.game.layout.cellsNamed(clues);
    if (!constraints.length) return app.commit(withoutClues(app.game, cells));
    this.#editor.easel.remove(constraints.map((number) => this.#draft.placeOf(number)));
    this.#draft.alsoErase(cells);
  }

  /** @param {string} symmetry */
  async #minimize(symmetry) {
    const reply = await this.#minimizing.ask("Taking out what is not needed", "minimize", {
      ...puzzleFields(this.#app.game),
      symmetry,
      seed: randomSeed(),
    });
    if (!reply?.removed) return;
    const { removed, complete } = reply;
    if (!complete) tell("The time ran out, so more may be able to go.");
    else if (!removed.clues.length && !removed.constraints.length)
      tell("Nothing can go without breaking that symmetry.");
    this.#remove(removed);
  }

  /** @returns {View} */
  view() {
    const { clues, layout } = this.#app.game;
    const { solutions = [], candidates } = this.#analysis.findings;
    const solution = solutions[this.#solution ?? -1];
    const sets = (!noSpoilers.checked && candidates?.sets) || layout.ownMarks;
    const isSettled = (/** @type {number} */ cell) =>
      sets === candidates?.sets && candidates.state === "complete" && digitsIn(sets[cell]).length === 1;
    const differing =
      solution && solutions[1] ? [...clues.keys()].filter((cell) => solutions[0][cell] !== solutions[1][cell]) : [];
    return {
      digits: solution ?? clues.map((clue, cell) => clue || (isSettled(cell) ? digitsIn(sets[cell])[0] : 0)),
      kinds: kindsOf(clues, "solution"),
      candidates: sets,
      flags: new Map([
        ...flagged(this.#editor.cellsWithoutRegion(), "house"),
        ...flagged(differing, "differs"),
        ...flagged(layout.clashes(clues), "clash"),
      ]),
      drawing: { shading: this.#marks(), overlay: [] },
      hasRim: this.#editor.hasRim,
    };
  }

  /** All that is highlighted, the least urgent first. */
  #marks() {
    const { check } = this.#analysis.findings;
    const redundant = { clues: check?.redundant ?? [], constraints: check?.redundant_constraints ?? [] };
    const corrected = check?.corrections && {
      clues: [],
      constraints: check.corrections.map(({ constraint }) => constraint),
    };
    return [
      ...this.#highlights(noSpoilers.checked ? undefined : redundant, REDUNDANT),
      ...this.#editor.highlights(),
      ...this.#highlights(this.#editor.easel.sketch ? undefined : (corrected ?? check?.conflict), CONFLICTING),
      ...this.#highlights(this.#pointed, CHOSEN),
    ];
  }

  /**
   * @param {Parts | Suggestion | undefined} subject
   * @param {string} colour
   */
  #highlights(subject, colour) {
    if (!subject) return [];
    const inDraft = (/** @type {number} */ number) => this.#draft.value.constraints[this.#draft.placeOf(number)];
    const [cells, constraints] =
      "clues" in subject
        ? [subject.clues, subject.constraints.map(inDraft)]
        : [subject.clue ? [subject.clue.split("=")[0]] : [], subject.constraint ? [subject.constraint] : []];
    const ofConstraints = constraints.flatMap((constraint) => this.#editor.highlightOf(constraint, colour));
    return [...ofConstraints, ...cells.map((cell) => disc(centreOf(cell), 0.4, colour))];
  }
}
