// The mode in which a puzzle is explained step by step.

import { button, byId, fill, html, quiet } from "./dom.js";
import { hasProgress, progressFields, puzzleFields } from "./game.js";
import { kindsOf } from "./grid.js";
import { describeRating } from "./describe.js";
import { Stepper } from "./stepper.js";
import { failureCard, Work } from "./work.js";

/** With several solutions, the search for a further step ends only when every technique has failed. */
const SECONDS_FOR_A_DRAFT = 10;

/** @implements {Mode} */
export class Explain {
  #app;
  #host = byId("stepper", HTMLElement);
  #rating = byId("rating", HTMLElement);
  #fromProgress = byId("from-progress", HTMLInputElement);
  #explaining = new Work((message) =>
    fill(
      this.#host,
      failureCard(message, () => this.#app.open(null)),
    ),
  );
  #ratingWork = new Work(() => fill(this.#rating, html("span", { class: "quiet" }, "Not rated.")));
  /** @type {Stepper | undefined} */
  #stepper;
  /** The step to show once the explanation has come, counted from 0. */
  #wanted = 0;
  /** @type {string | undefined} What was last explained, so that a visit to another tab keeps the place. */
  #explained;
  /** Whether a puzzle with several solutions gets the steps that hold in all of them. */
  #takesDraft = false;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    this.#fromProgress.addEventListener("change", () => app.open(null));
  }

  /** @param {URLSearchParams} [place] */
  refresh(place) {
    if (place) this.#fromProgress.checked = place.get("from") !== "clues";
    if (place) this.#takesDraft = place.has("draft");
    byId("start", HTMLElement).hidden = !hasProgress(this.#app.game);
    const request = JSON.stringify(this.fields());
    if (place || request !== this.#explained) this.#wanted = Number(place?.get("step") ?? 1) - 1 || 0;
    this.#explained = request;
    this.#stepper = undefined;
    void this.#explain();
    void this.#rate();
  }

  close() {
    this.#explaining.stop();
    this.#ratingWork.stop();
  }

  /** @returns {View} */
  view() {
    const { clues, layout } = this.#app.game;
    return this.#stepper?.view() ?? { digits: clues, kinds: kindsOf(clues, "entry"), candidates: layout.ownMarks };
  }

  place() {
    return {
      step: String(this.#wanted + 1),
      from: this.#fromProgress.checked ? "" : "clues",
      draft: this.#takesDraft ? "1" : "",
    };
  }

  /** @param {string} key */
  key(key) {
    return this.#stepper?.key(key) ?? false;
  }

  /** The request that is explained. */
  fields() {
    return (this.#fromProgress.checked ? progressFields : puzzleFields)(this.#app.game);
  }

  /** The number of the step that is shown, if one is. */
  stepNumber() {
    return this.#stepper && !this.#stepper.isAtEnd ? this.#stepper.index + 1 : undefined;
  }

  async #explain() {
    const app = this.#app;
    const fields = this.fields();
    fill(this.#host, quiet("Working out the steps…"));
    const ask = (/** @type {object} */ request) => this.#explaining.ask("Working out the steps", "explain", request);
    let reply = await ask(fields);
    const isDraft = reply?.status === "multiple";
    if (isDraft && this.#takesDraft) reply = await ask({ ...fields, draft: true, timeout: SECONDS_FOR_A_DRAFT });
    if (!reply) return;
    if (!reply.steps) {
      const asDraft = () => app.open("explain", new URLSearchParams({ ...this.place(), draft: "1" }));
      return void fill(
        this.#host,
        app.obstacle(reply.status, isDraft && button("Show what holds in all solutions", asDraft)),
      );
    }
    const stepper = new Stepper(app.game.layout, app.game.clues, reply, () => {
      this.#wanted = stepper.index;
      app.draw();
    });
    const hasMistake = Boolean(fields.progress) && reply.start === "clues";
    const caveat =
      hasMistake && html("p", { class: "caveat" }, "Your game has a mistake, so the steps start from the clues.");
    this.#stepper = stepper;
    fill(this.#host, caveat, stepper.element);
    stepper.go(this.#wanted);
  }

  async #rate() {
    fill(this.#rating, html("span", { class: "quiet" }, "Rating…"));
    const rating = await this.#ratingWork.ask("Rating", "rate", puzzleFields(this.#app.game));
    const isUnrated = rating?.status === "none" || (rating?.status === "multiple" && !this.#takesDraft);
    if (rating) fill(this.#rating, ...(isUnrated ? [] : describeRating(rating)));
  }
}
