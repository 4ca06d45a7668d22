// The board: the scene of a layout, with a view's digits over it. To a screen reader it is a grid of labelled cells.

import { fill, html, svg, withAttributes } from "./dom.js";
import { digitsIn } from "./grid.js";
import { drawShapes, label } from "./scene.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("./grid.js").Layout} Layout */

/** Half the height of a digit, for its size. */
const HALF_CAP = 0.357;

/** The room for clues outside the grid, as the engine's drawings have it. */
const RIM = 0.9;

/** @type {Record<DigitKind, string>} */
const KIND_WORDS = {
  clue: "clue ",
  entry: "",
  solution: "solution ",
  hint: "hint ",
  forced: "forced ",
  guess: "guess ",
};

/**
 * Each flag in words, and as a sign for those who cannot see its colour.
 * @type {Record<Flag, { words: string, sign?: string }>}
 */
const FLAGS = {
  clash: { words: "clashes", sign: "M-.27 .37l.09-.07.09.07.09-.07.09.07.09-.07.09.07" },
  wrong: { words: "wrong", sign: "M-.32 .32L.32-.32" },
  differs: { words: "differs between solutions" },
  look: { words: "look here", sign: "M.42-.24V-.42H.24" },
  house: { words: "in the house that is meant" },
  meant: { words: "look here", sign: "M-.48-.48h.96v.96h-.96z" },
  assumed: { words: "assumed", sign: "M-.44-.44h.88v.88h-.88z" },
  recent: { words: "latest", sign: "M.42-.24V-.42H.24M-.42 .24V.42H-.24" },
  "dead-end": { words: "dead end", sign: "M-.28-.28L.28 .28M.28-.28L-.28 .28" },
};

export class Board {
  /** @type {Layout | undefined} */
  #layout;
  /** @type {{ wash: SVGRectElement, face: SVGGElement, rules: string[], shown: string }[]} */
  #cells = [];
  /** @type {Drawing | undefined} */
  #drawing;
  #stepShading = svg("g");
  #stepOverlay = svg("g", { class: "step-marks" });
  #ring = svg("rect", { class: "ring", width: 0.92, height: 0.92, rx: 0.06 });
  #root = svg("svg", { class: "board", role: "grid", "aria-label": "Sudoku board" });
  frame = html("div", { class: "frame" }, this.#root);
  #zoom = new Zoom(this.frame, this.#root);
  /** The name and the pencil marks of the selected cell, in large. A screen reader hears them from the cell. */
  #readout = html("span", { class: "readout", "aria-hidden": "true" });
  #hasRim = false;
  #cursor = 0;
  #subject = "";

  /**
   * @param {HTMLElement} host Whatever it holds already goes into the bar under the board.
   * @param {(cell: number) => void} onChoose
   */
  constructor(host, onChoose) {
    fill(host, this.frame, html("div", { class: "bar" }, this.#readout, ...host.children, this.#zoom.controls));
    for (const type of ["focusin", "click"]) {
      this.#root.addEventListener(type, ({ target }) => {
        const cell = this.#cells.findIndex(({ face }) => target instanceof Node && face.contains(target));
        if (cell >= 0 && (type === "click" || cell !== this.#cursor)) onChoose(cell);
      });
    }
  }

  /**
   * Where on the board an event took place. A cell is one unit wide, and r1c1 starts at 0.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#root.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells[cell]?.face.focus({ preventScroll: true });
  }

  /**
   * @param {Layout} layout
   * @param {View} view
   * @param {number} cursor The cell that takes the focus.
   * @param {boolean} isEditable Whether that cell is selected for typing.
   */
  show(layout, view, cursor, isEditable = false) {
    const hasRim = Boolean(view.hasRim);
    if (layout !== this.#layout || hasRim !== this.#hasRim) this.#build(layout, hasRim);
    if (view.drawing !== this.#drawing) {
      this.#drawing = view.drawing;
      fill(this.#stepShading, ...drawShapes(view.drawing?.shading ?? []));
      this.#stepOverlay.replaceChildren(...drawShapes(view.drawing?.overlay ?? []));
    }
    const isCalm =
      !isEditable || Boolean(view.drawing ?? view.struck) || [...(view.flags?.values() ?? [])].includes("look");
    const peers = new Set(isCalm ? [] : layout.peers(cursor));
    this.#cells.forEach(({ wash, face }, cell) => {
      const isAlike = !isCalm && view.digits[cell] > 0 && view.digits[cell] === view.digits[cursor];
      const tint = view.flags?.get(cell) ?? (isAlike ? "alike" : peers.has(cell) ? "peer" : "");
      wash.setAttribute("class", `wash ${tint}`);
      withAttributes(face, {
        tabindex: cell === cursor ? 0 : -1,
        "aria-selected": isEditable && String(cell === cursor),
      });
      this.#write(layout, view, cell);
    });
    const { name, row, column } = layout.cells[cursor];
    withAttributes(this.#ring, { x: column - 0.96, y: row - 0.96 });
    withAttributes(this.#root, { "aria-readonly": String(!isEditable) });
    const marks = view.digits[cursor] ? [] : digitsIn(view.candidates[cursor]);
    this.#readout.dataset.name = name;
    this.#readout.textContent = marks.map((digit) => layout.symbol(digit)).join(" ");
    this.#follow(view.subject ?? [], cursor);
  }

  /**
   * Brings into view whichever has changed.
   * @param {number[]} subject
   * @param {number} cursor
   */
  #follow(subject, cursor) {
    const washes = (/** @type {number[]} */ cells) => cells.flatMap((cell) => this.#cells[cell]?.wash ?? []);
    if (subject.length && subject.join() !== this.#subject) this.#zoom.reveal(washes(subject));
    else if (cursor !== this.#cursor) this.#zoom.reveal(washes([cursor]));
    [this.#subject, this.#cursor] = [subject.join(), cursor];
  }

  /**
   * @param {Layout} layout
   * @param {boolean} hasRim
   */
  #build(layout, hasRim) {
    const { constraints } = layout.board;
    const drawing = {
      ...layout.board.drawing,
      ...(hasRim && { origin: [RIM, RIM], size: [layout.span + 2 * RIM, layout.span + 2 * RIM] }),
    };
    const isSameGrid = layout.cells.length === this.#cells.length;
    const hadFocus = this.#root.contains(document.activeElement);
    const rows = Array.from({ length: layout.span }, () => svg("g", { role: "row" }));
    [this.#layout, this.#hasRim] = [layout, hasRim];
    this.#cells = layout.cells.map(({ name, row, column }) => {
      const transform = `translate(${column - 0.5} ${row - 0.5})`;
      const face = svg("g", { role: "gridcell", "aria-colindex": column, "data-cell": name, transform });
      const rules = constraints.filter(({ cells }) => cells.includes(name)).map(({ text }) => `in ${text}`);
      rows[row - 1].append(face);
      return { wash: svg("rect", { x: column - 1, y: row - 1, width: 1, height: 1 }), face, rules, shown: "" };
    });

    const margin = 0.036 * layout.span;
    const [left, top] = drawing.origin.map((room) => -room - margin);
    const numbers = rows.flatMap((_, line) => [
      label(String(line + 1), [line + 0.5, top + 0.62 * margin], 0.66 * margin, {}),
      label(String(line + 1), [left + 0.42 * margin, line + 0.5 + HALF_CAP * 0.66 * margin], 0.66 * margin, {}),
    ]);
    const paper = layout.cells.map(({ row, column }) => `M${column - 1} ${row - 1}h1v1h-1z`).join("");
    const scene = svg(
      "g",
      { "aria-hidden": "true" },
      svg("g", { class: "numbers" }, ...numbers),
      svg("path", { class: "paper", d: paper }),
      svg("g", {}, ...drawShapes(drawing.shading)),
      this.#stepShading,
      svg("g", {}, ...this.#cells.map(({ wash }) => wash)),
      svg("g", { class: "rules" }, ...drawShapes(drawing.lines), ...drawShapes(drawing.dots, true)),
      this.#stepOverlay,
      this.#ring,
    );
    withAttributes(this.#root, { viewBox: [left, top, ...drawing.size.map((side) => side + margin)].join(" ") });
    fill(this.#root, scene, ...rows);
    this.#zoom.fit(Math.max(...drawing.size) + margin, drawing.candidate_size, isSameGrid);
    this.#cursor = -1;
    if (hadFocus) queueMicrotask(() => this.focus(this.#cells.findIndex(({ face }) => face.tabIndex === 0)));
  }

  /**
   * @param {Layout} layout
   * @param {View} view
   * @param {number} cell
   */
  #write(layout, view, cell) {
    const slot = this.#cells[cell];
    const [digit, kind, flag] = [view.digits[cell], view.kinds[cell], view.flags?.get(cell)];
    const struck = digitsIn(view.struck?.[cell] ?? 0);
    const refuted = digitsIn(view.refuted?.[cell] ?? 0);
    const shown = `${digit} ${kind} ${flag} ${view.candidates[cell]} ${struck} ${refuted}`;
    if (shown === slot.shown) return;
    slot.shown = shown;

    const { digit_size, candidate_size, candidate_offsets } = layout.board.drawing;
    const candidates = digit ? [] : digitsIn(view.candidates[cell]);
    const small = candidates.map((candidate) => {
      const [x, y] = candidate_offsets[candidate - 1];
      return label(layout.symbol(candidate), [x, y + HALF_CAP * candidate_size], candidate_size, {
        class: refuted.includes(candidate) ? "candidate refuted" : "candidate",
      });
    });
    const strikes = struck.map((candidate) => {
      const [x, y] = candidate_offsets[candidate - 1];
      const reach = 0.45 * candidate_size;
      return svg("path", { class: "strike", d: `M${x - reach} ${y + reach}L${x + reach} ${y - reach}` });
    });
    const [symbol, size] = digit ? [layout.symbol(digit), digit_size] : ["?", 0.5];
    const sign = flag && FLAGS[flag].sign;
    const content = svg(
      "g",
      { "aria-hidden": "true", class: flag ?? (candidates.length === layout.size && "unrestricted") },
      digit > 0 && kind === "guess" && svg("circle", { class: "guessed", r: 0.41 }),
      (digit > 0 || (flag === "differs" && !small.length)) &&
        label(symbol, [0, HALF_CAP * size], size, { class: digit ? kind : "query" }),
      ...small.flatMap((text) => [text, " "]),
      ...strikes,
      sign && svg("path", { class: "sign", d: sign }),
    );
    fill(slot.face, svg("rect", { class: "target", x: -0.5, y: -0.5, width: 1, height: 1 }), content);

    const { row, column } = layout.cells[cell];
    const marks = candidates.length ? `candidates ${candidates.map((each) => layout.symbol(each)).join(" ")}` : "empty";
    const gone = struck.map((each) => `${layout.symbol(each)} struck`);
    const words = [
      digit ? KIND_WORDS[kind] + symbol : marks,
      ...gone,
      ...(flag ? [FLAGS[flag].words] : []),
      ...slot.rules,
    ];
    slot.face.setAttribute("aria-label", `row ${row}, column ${column}: ${words.join(", ")}`);
  }
}
