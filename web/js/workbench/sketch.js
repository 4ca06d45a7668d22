// A constraint that is being drawn.

import { areTouching } from "./spots.js";

export class Sketch {
  #manner;

  /**
   * @param {import("./shapes.js").Manner} manner
   * @param {string[][]} strokes
   */
  constructor(manner, strokes = [[]]) {
    this.#manner = manner;
    /** The last is the one that is being drawn. */
    this.strokes = strokes.map((stroke) => [...stroke]);
  }

  get #stroke() {
    return this.strokes[this.strokes.length - 1];
  }

  get isEmpty() {
    return !this.strokes.some((stroke) => stroke.length);
  }

  /** Whether the stroke can take no further spot. */
  get isFull() {
    return this.#stroke.length >= (this.#manner.most ?? Infinity);
  }

  /** Whether a stroke that has ended is followed by another. */
  get wantsAnotherStroke() {
    return this.#stroke.length > 0 && this.strokes.length < (this.#manner.strokes ?? 1);
  }

  /** Its strokes, if they make a constraint. */
  get finished() {
    const { least = 1, strokes: needed = 1 } = this.#manner;
    const strokes = this.strokes.filter((stroke) => stroke.length);
    const isEnough = strokes.length >= Math.min(needed, 2) && strokes.every((stroke) => stroke.length >= least);
    return isEnough ? strokes : undefined;
  }

  /**
   * Adds a spot, or takes it away again. A line may come back to a spot, so it gives up only its last.
   * @param {string} spot
   */
  tap(spot) {
    const stroke = this.#stroke;
    const place = this.#manner.isOrdered ? stroke.indexOf(spot, -1) : stroke.indexOf(spot);
    if (place >= 0) stroke.splice(place, 1);
    else if (!this.isFull) stroke.push(spot);
  }

  /**
   * Goes on to a spot. Going back along a line rubs it out.
   * @param {string} spot
   */
  dragTo(spot) {
    const stroke = this.#stroke;
    if (this.#manner.isOrdered && stroke.at(-2) === spot) stroke.pop();
    else if (this.#manner.isOrdered ? stroke.at(-1) === spot : stroke.includes(spot)) return;
    else if (!this.isFull) stroke.push(spot);
    else if (stroke.length > 1) stroke[stroke.length - 1] = spot;
  }

  /**
   * A drag begins. A line that is being changed goes on from that spot, or starts anew if the spot is far from it.
   * @param {string} spot
   */
  resumeAt(spot) {
    const stroke = this.#stroke;
    const last = stroke.at(-1);
    if (!this.#manner.isOrdered || !last) return;
    if (stroke.includes(spot)) stroke.length = stroke.lastIndexOf(spot) + 1;
    else if (!areTouching(spot, last) || this.isFull) stroke.length = 0;
  }

  beginStroke() {
    this.strokes.push([]);
  }

  takeBack() {
    if (!this.#stroke.length && this.strokes.length > 1) this.strokes.pop();
    this.#stroke.pop();
  }
}
