// The dialog that leads from a picture to a game.

import { button, byId, fill, html, plural, sentence } from "../dom.js";
import { Work } from "../work.js";
import { Corners } from "./corners.js";
import { loadPicture, straightened } from "./picture.js";
import { Review } from "./review.js";

/** @typedef {import("./picture.js").Picture} Picture */

const DRAG = "Drag the four handles to the outer corners of the grid.";
const DRAWINGS = "It seems to have cages, lines or dots. Those are not read, but you can draw them in next.";
const NEEDLESS_DRAWINGS = "Any cages, lines or dots are not read, but the clues have one solution without them.";
/** @type {Partial<Record<Status, string>>} */
const VERDICTS = {
  unique: "The clues have one solution.",
  none: "The clues have no solution, so compare them with the picture.",
  multiple: "The clues have several solutions, so a clue or a rule may be missing.",
};

export class PhotoDialog {
  #app;
  #dialog = byId("photo-dialog", HTMLDialogElement);
  #heading = byId("photo-heading", HTMLElement);
  #advice = byId("photo-advice", HTMLElement);
  #reading = new Work((message) => this.#fail(message));
  #judging = new Work();
  /** @type {Blob | undefined} The file that the dialog is about. */
  #file;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
    this.#dialog.addEventListener("close", () => {
      if (this.#dialog.open) return;
      this.#reading.stop();
      this.#file = undefined;
    });
  }

  /** @param {Blob} file */
  async open(file) {
    for (const other of document.querySelectorAll("dialog")) if (other !== this.#dialog) other.close();
    this.#reading.stop();
    this.#file = file;
    this.#showProgress();
    if (!this.#dialog.open) this.#dialog.showModal();
    const picture = await loadPicture(file).catch((/** @type {Error} */ error) => error);
    if (file !== this.#file) return;
    if (picture instanceof Error) this.#fail(picture.message);
    else await this.#read(picture);
  }

  /**
   * @param {Picture} picture
   * @param {Point[]} [corners]
   */
  async #read(picture, corners) {
    this.#showProgress();
    const reply = await this.#reading.ask(null, "photo", { base64: picture.base64, corners });
    if (!reply) return;
    if (reply.grids.length) return this.#review(picture, reply.grids, 0);
    const advice = corners ? "The outline must not cross itself." : sentence(reply.failure ?? "");
    this.#askForCorners(picture, "No puzzle was found", `${advice} ${DRAG}`, corners);
  }

  /**
   * @param {Picture} picture
   * @param {string} heading
   * @param {string} advice
   * @param {Point[]} [points]
   */
  #askForCorners(picture, heading, advice, points) {
    const corners = new Corners(picture.canvas, points);
    const read = button("Read this grid", () => this.#read(picture, corners.points), { class: "primary" });
    this.#show(heading, advice, corners.element, [], read);
  }

  /**
   * @param {Picture} picture
   * @param {Sighting[]} grids
   * @param {number} index
   */
  #review(picture, grids, index) {
    const { crossings, has_drawings } = grids[index];
    const judge = async () => {
      const count = review.doubts.length;
      const doubts = count
        ? `${plural(count, "cell is", "cells are")} in doubt. Confirm each, or tap the right digit.`
        : `${review.hasEntries ? "Your own digits are blue. " : ""}Tap any cell to correct it.`;
      const reply = await this.#judging.ask(null, "check", { ...review.game, progress: null, timeout: 1 });
      if (!review.element.isConnected) return;
      review.markClashes(reply?.clashes.flatMap(({ cells }) => cells) ?? []);
      isProper = reply?.status === "unique";
      const verdict = !has_drawings ? reply && VERDICTS[reply.status] : isProper ? NEEDLESS_DRAWINGS : DRAWINGS;
      this.#advice.textContent = `${verdict ?? ""} ${doubts}`;
      use.textContent = has_drawings && !isProper ? "Draw the rest" : "Use this puzzle";
    };
    let isProper = true;
    const review = new Review(straightened(picture.canvas, crossings), grids[index], () => void judge());

    const last = crossings.length - 1;
    const corners = [crossings[0][0], crossings[0][last], crossings[last][last], crossings[last][0]];
    const others = [
      button("Corners", () => this.#askForCorners(picture, "The corners of the grid", DRAG, corners)),
      grids.length > 1 && button("Next grid", () => this.#review(picture, grids, (index + 1) % grids.length)),
    ];
    const open = () => {
      this.#dialog.close();
      void this.#app.load(review.game, isProper ? "play" : has_drawings ? "set" : "clues");
    };
    const use = button("Use this puzzle", open, { class: "primary" });
    const heading = grids.length > 1 ? `Grid ${index + 1} of ${grids.length}` : "Check what was read";
    this.#show(heading, "", review.element, others, use);
    review.focus();
    void judge();
  }

  #showProgress() {
    this.#show("Reading the picture", "", html("progress"));
  }

  /** @param {string} message */
  #fail(message) {
    const file = this.#file;
    this.#show("That could not be read", message, false, [], file && button("Try again", () => this.open(file)));
  }

  /**
   * @param {string} heading
   * @param {string} advice
   * @param {import("../dom.js").Child} view
   * @param {import("../dom.js").Child[]} others
   * @param {import("../dom.js").Child} [primary]
   */
  #show(heading, advice, view, others = [], primary) {
    this.#judging.stop();
    [this.#heading.textContent, this.#advice.textContent] = [heading, advice];
    fill(byId("photo-view", HTMLElement), view);
    fill(
      byId("photo-actions", HTMLElement),
      ...others,
      button("Close", () => this.#dialog.close()),
      primary,
    );
    this.#heading.focus();
  }
}
