// The dialog in which a technique is picked and its lesson read, and the making of a position that needs it.

import { randomSeed } from "./api.js";
import { fetchGame } from "./app.js";
import { byId, capitalised, fill, html, onClick, paragraph, quiet } from "./dom.js";
import { progressFields, withAllMarks, withMoves } from "./game.js";
import { tell } from "./toast.js";

/** @typedef {{ name: string, title: string, lesson: string }} Lesson */
/** @typedef {{ family: string, idea: string, techniques: Lesson[] }} Family */

/** In disguise a puzzle may be solved along another path, which does without the technique. */
const DISGUISES_TO_TRY = 4;
const LABEL = "Making a position";

/** @param {Step[]} steps */
const movesOf = (steps) => steps.flatMap((step) => [...step.eliminations, ...step.placements]);

/**
 * The position on the way to the solution whose hint is of this technique. It is `null` if there is none, and
 * `undefined` if the work fails or is overtaken.
 * @param {import("./work.js").Work} work
 * @param {string} puzzle
 * @param {string} technique
 */
async function positionFor(work, puzzle, technique) {
  const steps = (await work.ask(LABEL, "explain", { puzzle }))?.steps;
  const start = steps && (await fetchGame(work, { puzzle }));
  if (!steps || !start) return undefined;
  const index = steps.findIndex((step) => step.technique === technique);
  if (index < 0) return null;
  const needsMarks = steps.slice(0, index + 1).some((step) => !step.single);
  let game = withMoves(needsMarks ? withAllMarks(start) : start, movesOf(steps.slice(0, index)));

  // An explanation leaves out the easier steps that lead nowhere. They are made too, or a hint would come to them first.
  for (;;) {
    const reply = await work.ask(LABEL, "hint", progressFields(game));
    if (!reply) return undefined;
    const [next] = reply.steps ?? [];
    if (next?.technique === technique) return game;
    if (!next || !needsMarks || next.placements.length) return null;
    game = withMoves(game, next.eliminations);
  }
}

/** @param {string} path */
async function fetchJson(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

export class Practice {
  #app;
  #dialog = byId("practice-dialog", HTMLDialogElement);
  #choice = byId("technique", HTMLSelectElement);
  /** @type {{ families: Family[], puzzles: Record<string, string[]> } | undefined} */
  #course;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    onClick("practice", () => this.showLesson(app.save.notes.practice));
    this.#choice.addEventListener("change", () => this.#showText());
    byId("practice-form", HTMLFormElement).addEventListener("submit", () => void this.start(this.#choice.value));
  }

  /** @param {string} name An empty one leaves the choice as it was. */
  async showLesson(name) {
    if (!(await this.#load())) return;
    if (this.#find(name)) this.#choice.value = name;
    this.#showText();
    this.#dialog.showModal();
  }

  /**
   * Brings in a position in which the technique is the easiest move.
   * @param {string} name
   */
  async start(name) {
    const puzzles = (await this.#load())?.puzzles[name];
    if (!puzzles) return;
    const work = this.#app.loading;
    const seed = randomSeed();
    // In some puzzles the hints find a way around the technique, whatever the disguise. The next puzzle is then tried.
    for (const turn of puzzles.keys()) {
      const original = puzzles[(seed + turn) % puzzles.length];
      const shuffled = await work.ask(LABEL, "shuffle", { puzzle: original, seed, copies: DISGUISES_TO_TRY });
      if (!shuffled) return;
      for (const puzzle of [...shuffled.copies.map((copy) => copy.puzzle), original]) {
        const game = await positionFor(work, puzzle, name);
        if (game) this.#app.show(game, "play", new URLSearchParams({ practice: name }));
        if (game !== null) return;
      }
    }
    tell("No position for that technique turned up.");
  }

  /** The lessons are fetched when they are first needed. */
  async #load() {
    if (this.#course) return this.#course;
    try {
      const [families, puzzles] = await Promise.all(["../lessons.json", "../exercises.json"].map(fetchJson));
      this.#course = { families, puzzles };
    } catch {
      return tell("The lessons could not be fetched. Try again.");
    }
    const option = (/** @type {Lesson} */ { name, title }) => html("option", { value: name }, capitalised(title));
    const groups = this.#course.families.map(({ family, techniques }) =>
      html("optgroup", { label: family }, ...techniques.map(option)),
    );
    fill(this.#choice, ...groups);
    return this.#course;
  }

  /** @param {string} name */
  #find(name) {
    const all = this.#course?.families.flatMap(({ idea, techniques }) => techniques.map((each) => ({ idea, ...each })));
    return all?.find((each) => each.name === name);
  }

  #showText() {
    const { idea = "", lesson = "" } = this.#find(this.#choice.value) ?? {};
    fill(byId("lesson", HTMLElement), paragraph(lesson), quiet(idea));
  }
}
