// A board whose cells are too small to read is zoomed, by buttons or by pinching, and then scrolls in its frame.

import { html, iconButton, setUsable } from "./dom.js";

/** A board can be zoomed if its pencil marks are smaller than this, in pixels, and then until they are as large as that. */
const [SMALLEST_MARK, LARGEST_MARK] = [9.5, 17];
const STEP = 1.6;

export class Zoom {
  #level = 1;
  #across = 1;
  #markSize = 1;
  #frame;
  #picture;
  #out = iconButton("minus", "Zoom out", () => this.#step(1 / STEP));
  #in = iconButton("new", "Zoom in", () => this.#step(STEP));
  /** @type {Element[]} The cells that were last brought into view. */
  #subject = [];
  controls = html("span", { class: "zoom" }, this.#out, this.#in);

  /**
   * @param {HTMLElement} frame It gets the class `small-cells` while zooming is of use.
   * @param {SVGElement} picture
   */
  constructor(frame, picture) {
    this.#frame = frame;
    this.#picture = picture;
    new ResizeObserver(() => this.#set(this.#level)).observe(frame);
    this.#followPinches();
  }

  /**
   * Takes on another board, and shows the whole of it unless it is the same grid with other rules.
   * @param {number} across Its width in cells.
   * @param {number} markSize As a share of a cell.
   * @param {boolean} isSameGrid
   */
  fit(across, markSize, isSameGrid) {
    [this.#across, this.#markSize, this.#subject] = [across, markSize, []];
    this.#set(isSameGrid ? this.#level : 1);
  }

  /**
   * Scrolls as little as it can to show these cells, and zooms out if they do not fit.
   * @param {Element[]} cells
   */
  reveal(cells) {
    this.#subject = cells;
    if (this.#level === 1 || !cells.length) return;
    const { width, height } = boxAround(cells);
    const fit = Math.min(this.#frame.clientWidth / width, this.#frame.clientHeight / height);
    if (fit < 1) this.#set(this.#level * fit * 0.97);
    this.#scrollTo(cells);
  }

  /** @param {Element[]} cells */
  #scrollTo(cells) {
    const [box, frame] = [boxAround(cells), this.#frame.getBoundingClientRect()];
    const [right, bottom] = [frame.left + this.#frame.clientWidth, frame.top + this.#frame.clientHeight];
    this.#frame.scrollBy(
      Math.min(box.left - frame.left, Math.max(box.right - right, 0)),
      Math.min(box.top - frame.top, Math.max(box.bottom - bottom, 0)),
    );
  }

  /**
   * Zooms around the subject if that is in sight, and otherwise around the middle of the frame.
   * @param {number} factor
   */
  #step(factor) {
    const frame = this.#frame.getBoundingClientRect();
    const middle = (/** @type {DOMRect} */ box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    const { x, y } = middle(boxAround(this.#subject));
    const isInSight = x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
    this.#set(this.#level * factor, isInSight ? { x, y } : middle(frame));
    if (isInSight) this.#scrollTo(this.#subject);
  }

  /**
   * @param {number} level
   * @param {{ x: number, y: number }} [anchor] The point of the screen that stays where it is.
   */
  #set(level, anchor) {
    const frame = this.#frame.getBoundingClientRect();
    const mark = (this.#markSize * frame.width) / this.#across;
    const most = mark > 0 && mark < SMALLEST_MARK ? LARGEST_MARK / mark : 1;
    const before = this.#level;
    this.#level = level < 1.05 ? 1 : Math.min(level, most);

    const [x, y] = anchor ? [anchor.x - frame.left, anchor.y - frame.top] : [0, 0];
    const [left, top] = [this.#frame.scrollLeft + x, this.#frame.scrollTop + y];
    this.#frame.classList.toggle("small-cells", most > 1);
    this.#frame.classList.toggle("zoomed", this.#level > 1);
    this.#picture.style.width = this.#picture.style.height = `${100 * this.#level}%`;
    this.#frame.scrollTo((left * this.#level) / before - x, (top * this.#level) / before - y);
    setUsable(this.#out, this.#level > 1);
    setUsable(this.#in, this.#level < most);
  }

  #followPinches() {
    let levelPerPixel = 0;
    const follow = (/** @type {TouchEvent} */ event) => {
      const [one, other] = event.touches;
      if (!other || !this.#frame.classList.contains("small-cells")) return;
      const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
      if (event.type === "touchstart") return void (levelPerPixel = this.#level / spread);
      if (event.cancelable) event.preventDefault();
      const middle = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
      this.#set(levelPerPixel * spread, middle);
    };
    this.#frame.addEventListener("touchstart", follow, { passive: true });
    this.#frame.addEventListener("touchmove", follow, { passive: false });
  }
}

/** @param {Element[]} elements */
function boxAround(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return new DOMRect(left, top, right - left, bottom - top);
}
