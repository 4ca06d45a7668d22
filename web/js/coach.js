// The card that sets the task of a practice position, and says when it is done.

import { button, byId, card, fill, html, paragraph } from "./dom.js";
import { isMade, progressFields } from "./game.js";
import { Work } from "./work.js";

export class Coach {
  #app;
  #practice;
  #host = byId("coach", HTMLElement);
  #work = new Work();
  /** @type {import("./saves.js").SavedGame | undefined} The game that the steps are for. */
  #save;
  /** @type {Step[]} Every move that the technique offers at the start. */
  #steps = [];
  #shown = "";

  /**
   * @param {import("./app.js").App} app
   * @param {import("./practice.js").Practice} practice
   */
  constructor(app, practice) {
    this.#app = app;
    this.#practice = practice;
    app.addEventListener("draw", () => {
      if (app.save !== this.#save) void this.#findSteps();
      this.#show();
    });
  }

  async #findSteps() {
    const { save } = this.#app;
    [this.#save, this.#steps] = [save, []];
    this.#work.stop();
    if (!save.notes.practice) return;
    const request = { ...progressFields(this.#app.start), technique: save.notes.practice, all: true };
    this.#steps = (await this.#work.ask(null, "hint", request))?.steps ?? [];
    if (!this.#steps.length) return;
    if (save.isUntouched) this.#app.isPencil = !this.#steps[0].placements.length;
    this.#app.draw();
  }

  #show() {
    const { game, save } = this.#app;
    const { practice } = save.notes;
    const [first] = practice ? this.#steps : [];
    const found = this.#steps.find((step) =>
      [...step.placements, ...step.eliminations].some((move) => isMade(game, move)),
    );
    const hasMoved = first && save.history.present !== save.history.first;
    const shown = first ? `${save.key} ${found?.moves ?? hasMoved}` : "";
    if (shown === this.#shown) return;
    this.#shown = shown;
    if (!first) return void fill(this.#host);

    const actions = html(
      "div",
      { class: "row" },
      button("Another", () => this.#practice.start(practice), { class: found && "primary" }),
      button("Lesson", () => this.#practice.showLesson(practice)),
    );
    const task = first.placements.length ? "enter its digit" : "remove a pencil mark that it rules out";
    const advice = hasMoved
      ? "Right or wrong, your move is not of this kind. Undo and look again, or ask for a hint."
      : `The easiest move here is of this kind. Find it, and ${task}.`;
    fill(
      this.#host,
      found
        ? card("good", "That is it", html("p", { class: "moves" }, found.moves), paragraph(found.text), actions)
        : card("idea", `Practice: ${first.title}`, paragraph(advice), actions),
    );
    this.#host.scrollIntoView({ block: "nearest" });
  }
}
