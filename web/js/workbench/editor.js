// The controls that edit a draft: what the pointer, the keys and the panel do, and how that shows on the board.

import { rowAndColumn } from "../grid.js";
import { ARROWS } from "../keys.js";
import { isFocusByPointer } from "../pointer.js";
import { Easel } from "./easel.js";
import { CHOSEN, disc, highlight, rim } from "./highlights.js";
import { Inspector } from "./inspector.js";
import { setUpPen } from "./pen.js";
import { cellsLeft, regionMap, REGIONS } from "./regions.js";
import { Rulebook } from "./rulebook.js";
import { mannerOf, strokesOf } from "./shapes.js";
import { centreOf, isOnRim, spotAt } from "./spots.js";
import { Toolbox } from "./toolbox.js";

export class Editor {
  easel;
  #app;
  #draft;
  #catalogue;
  #toolbox;
  #inspector;
  #rulebook;
  /** @type {string | undefined} Where the keyboard stands, if it has left the grid. */
  #spotOnRim;
  /** @type {string | undefined} The spot that a drag has reached. */
  #dragged;

  /**
   * @param {import("../app.js").App} app
   * @param {import("./draft.js").DraftEditor} draft
   * @param {import("./catalogue.js").Catalogue} catalogue
   */
  constructor(app, draft, catalogue) {
    this.#app = app;
    this.#draft = draft;
    this.#catalogue = catalogue;
    const easel = (this.easel = new Easel(app, draft, catalogue));
    const onAct = (/** @type {boolean} */ keepsFocus) => {
      app.drawBoard();
      if (!keepsFocus) app.board.focus(app.cursor);
    };
    this.#inspector = new Inspector(easel, draft, catalogue, onAct);
    this.#rulebook = new Rulebook(easel, draft, catalogue, onAct);
    this.#toolbox = new Toolbox(catalogue, (tool) => {
      easel.take(tool);
      // The arrow keys go through the list of tools one by one, and must stay there.
      onAct(!isFocusByPointer());
    });

    const at = (/** @type {string | undefined} */ spot, /** @type {() => void} */ action) => {
      if (spot) this.#moveTo(spot);
      action();
      onAct(false);
    };
    setUpPen(app.board, {
      isReady: () => this.#isDrawing,
      tap: (spot, beyondEdge) => at(spot, () => easel.tap(spot, beyondEdge)),
      dragFrom: (spot) => at((this.#dragged = spot), () => easel.dragFrom(spot)),
      dragTo: (spot) => spot === this.#dragged || at((this.#dragged = spot), () => easel.dragTo(spot)),
      lift: () => at((this.#dragged = undefined), () => easel.lift()),
      cancel: () => at((this.#dragged = undefined), () => (easel.sketch = undefined)),
    });
  }

  get #isDrawing() {
    const { tool } = this.easel;
    return this.#app.modeName === "set" && tool !== undefined && tool.shape !== "global";
  }

  get hasRim() {
    const { tool } = this.easel;
    return Boolean(tool && mannerOf(tool).startsOnRim);
  }

  get #spot() {
    const { game, cursor } = this.#app;
    return (this.hasRim && this.#spotOnRim) || game.layout.cells[cursor].name;
  }

  /**
   * Returns whether there is such a spot.
   * @param {string} spot
   */
  #moveTo(spot) {
    const { layout } = this.#app.game;
    const cell = layout.cellNamed(spot);
    if (cell < 0 && !(this.hasRim && isOnRim(spot, layout))) return false;
    this.#spotOnRim = cell < 0 ? spot : undefined;
    if (cell >= 0) this.#app.cursor = cell;
    return true;
  }

  /** Brings the panel up to date. */
  show() {
    const { frame } = this.#app.board;
    frame.classList.toggle("drawn-on", this.#isDrawing);
    if (this.#app.modeName !== "set") return;
    this.#toolbox.show(this.easel.tool);
    this.#inspector.show(this.#spot);
    this.#rulebook.show(this.#app.game.layout.board);
  }

  /**
   * Returns whether the key was its own.
   * @param {string} key
   */
  key(key) {
    const { easel } = this;
    const isOnBoard = this.#app.board.frame.contains(document.activeElement) || isFocusByPointer();
    const arrow = ARROWS[key.replace("Shift+", "")];
    if (/^\d$/.test(key) && easel.typedField) easel.type(key);
    else if (key === "Escape") easel.letGo();
    else if (key === "Delete" && easel.selected !== undefined) easel.remove([easel.selected]);
    else if (key === "Enter" && isOnBoard && easel.tool) easel.finish();
    else if (key === " " && this.#isDrawing) easel.tap(this.#spot);
    else if (!arrow || !this.#isDrawing) return false;
    else this.#step(arrow, key.startsWith("Shift+"));
    this.#app.drawBoard();
    this.#app.board.focus(this.#app.cursor);
    return true;
  }

  /**
   * @param {[number, number]} direction
   * @param {boolean} draws
   */
  #step([down, right], draws) {
    const from = this.#spot;
    const { row, column } = rowAndColumn(from);
    if (!this.#moveTo(spotAt(row + down, column + right)) || !draws) return;
    this.easel.dragFrom(from);
    this.easel.dragTo(this.#spot);
    if (this.easel.sketch?.isFull) this.easel.lift();
  }

  /**
   * @param {Constraint} constraint
   * @param {string} colour
   * @returns {Shape[]}
   */
  highlightOf(constraint, colour) {
    const type = this.#catalogue.typeOf(constraint);
    const ofMembers = this.#catalogue.membersOf(constraint).flatMap((member) => this.highlightOf(member, colour));
    return [...highlight(strokesOf(type, constraint), mannerOf(type), colour), ...ofMembers];
  }

  /** What it adds to the board. */
  highlights() {
    const { tool, sketch, constraint } = this.easel;
    const { layout } = this.#app.game;
    if (!tool) return [];
    const gathered = sketch && tool.shape === "members" ? this.easel.gathered(sketch.strokes[0]) : [];
    const whole = sketch
      ? gathered.map((place) => this.#draft.value.constraints[place])
      : constraint
        ? [constraint]
        : [];
    return [
      ...(this.hasRim ? rim(layout.span, tool.shape === "diagonal") : []),
      ...(this.#spot === this.#spotOnRim && !isFocusByPointer() ? [disc(centreOf(this.#spot), 0.34, CHOSEN)] : []),
      ...(sketch ? highlight(sketch.strokes, mannerOf(tool), CHOSEN) : []),
      ...whole.flatMap((each) => this.highlightOf(each, CHOSEN)),
    ];
  }

  /** The cells that still need a region, while regions are drawn. */
  cellsWithoutRegion() {
    return this.easel.tool === REGIONS ? cellsLeft(regionMap(this.#draft.value)) : [];
  }
}
