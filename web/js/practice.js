// The dialog in which a technique is picked and its lesson read, and the making of a position that needs it.

import { fetchGame } from "./app.js";
import { byId, capitalised, fill, html, onClick, paragraph } from "./dom.js";
import { withAllMarks, withMoves } from "./game.js";
import { tell } from "./toast.js";

/** @typedef {{ name: string, title: string, lesson: string }} Lesson */
/** @typedef {{ family: string, idea: string, techniques: Lesson[] }} Family */

/** In disguise a puzzle may be solved along another path, which does without the technique. */
const DISGUISES_TO_TRY = 4;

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
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const original = puzzles[seed % puzzles.length];
    const shuffled = await work.ask("Making a position", "shuffle", {
      puzzle: original,
      seed,
      copies: DISGUISES_TO_TRY,
    });

    for (const puzzle of shuffled ? [...shuffled.copies.map((copy) => copy.puzzle), original] : []) {
      const explained = await work.ask("Making a position", "explain", { puzzle });
      if (!explained?.steps) return;
      const { steps } = explained;
      const index = steps.findIndex((step) => step.technique === name);
      if (index < 0) continue;
      const start = await fetchGame(work, { puzzle });
      if (!start) return;

      const needsMarks = steps.slice(0, index + 1).some((step) => !step.single);
      const moves = steps.slice(0, index).flatMap((step) => [...step.eliminations, ...step.placements]);
      const game = withMoves(needsMarks ? withAllMarks(start) : start, moves);
      return this.#app.show(game, "play", new URLSearchParams({ practice: name }));
    }
    if (shuffled) tell("No position for that technique turned up.");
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
    fill(byId("lesson", HTMLElement), paragraph(lesson), html("p", { class: "quiet" }, idea));
  }
}
