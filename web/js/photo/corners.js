// The whole picture, with four handles to put on the corners of its grid.

import { html, svg } from "../dom.js";
import { ARROWS } from "../keys.js";

const NAMES = ["First corner", "Second corner", "Third corner", "Fourth corner"];
/** An arrow key moves a handle by this share of the picture's longer side. */
const NUDGE = 0.01;

export class Corners {
  #picture;
  #outline = svg("polygon");
  #handles = NAMES.map((name) => html("button", { type: "button", class: "handle", "aria-label": name }));

  /**
   * @param {HTMLCanvasElement} picture
   * @param {Point[]} [points] In pixels, in order around the grid.
   */
  constructor(picture, points = middleSquare(picture)) {
    this.#picture = picture;
    this.points = [...points];
    const viewBox = `0 0 ${picture.width} ${picture.height}`;
    this.element = html("div", { class: "corners" }, picture, svg("svg", { viewBox }, this.#outline), ...this.#handles);
    this.element.style.setProperty("--shape", String(picture.width / picture.height));
    this.#handles.forEach((handle, corner) => {
      this.#move(corner, points[corner]);
      handle.addEventListener("pointerdown", (event) => this.#drag(corner, event));
      handle.addEventListener("keydown", (event) => this.#nudge(corner, event));
    });
  }

  /**
   * The handle keeps its distance from the pointer, so a finger need not cover the corner.
   * @param {number} corner
   * @param {PointerEvent} start
   */
  #drag(corner, start) {
    const [handle, [x, y]] = [this.#handles[corner], this.points[corner]];
    const scale = this.#picture.width / this.#picture.clientWidth;
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }) =>
      this.#move(corner, [x + (clientX - start.clientX) * scale, y + (clientY - start.clientY) * scale]);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  }

  /**
   * @param {number} corner
   * @param {KeyboardEvent} event
   */
  #nudge(corner, event) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [step, [x, y]] = [NUDGE * Math.max(this.#picture.width, this.#picture.height), this.points[corner]];
    this.#move(corner, [x + arrow[1] * step, y + arrow[0] * step]);
  }

  /**
   * @param {number} corner
   * @param {Point} point
   */
  #move(corner, point) {
    const { width, height } = this.#picture;
    const [x, y] = [width, height].map((most, axis) => Math.min(Math.max(point[axis], 0), most));
    this.points[corner] = [x, y];
    Object.assign(this.#handles[corner].style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
    this.#outline.setAttribute("points", this.points.join(" "));
  }
}

/**
 * @param {HTMLCanvasElement} picture
 * @returns {Point[]}
 */
function middleSquare({ width, height }) {
  const reach = 0.35 * Math.min(width, height);
  const [left, right, top, bottom] = [width / 2 - reach, width / 2 + reach, height / 2 - reach, height / 2 + reach];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}
