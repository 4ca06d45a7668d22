// Drawing, selecting and changing constraints: the tool, the sketch under way, and the constraint that is selected.

import { plural } from "../dom.js";
import { tell } from "../toast.js";
import { firstValues, isWithinReach, typedField, valueOfFigures } from "./fields.js";
import { REGIONS, withRegion } from "./regions.js";
import { mannerOf, placeFields, strokesOf } from "./shapes.js";
import { Sketch } from "./sketch.js";
import { areSameSpots, isOnRim } from "./spots.js";

export class Easel {
  /** @type {ConstraintType | undefined} Without one, the pointer only picks cells. */
  tool;
  /** @type {Sketch | undefined} With a selected constraint, it is that one drawn anew. */
  sketch;
  /** @type {number | undefined} A place among the draft's constraints. */
  selected;
  /** @type {number | undefined} What was selected when the sketch began. A second tap on that mark removes it. */
  #selectedBefore;
  /** What has been typed into the selected constraint. */
  #figures = "";
  #app;
  #draft;
  #catalogue;

  /**
   * @param {import("../app.js").App} app
   * @param {import("./draft.js").DraftEditor} draft
   * @param {import("./catalogue.js").Catalogue} catalogue
   */
  constructor(app, draft, catalogue) {
    this.#app = app;
    this.#draft = draft;
    this.#catalogue = catalogue;
  }

  get #constraints() {
    return this.#draft.value.constraints;
  }

  /** @returns {Constraint | undefined} */
  get constraint() {
    return this.#constraints[this.selected ?? -1];
  }

  /** The field that figures would go into now. */
  get typedField() {
    return this.tool && (this.constraint || this.sketch?.finished) ? typedField(this.tool) : undefined;
  }

  /** A new clue outside the grid has no usual number, so it is not made until one is typed. */
  get awaitsNumber() {
    const { tool, sketch } = this;
    return Boolean(tool && mannerOf(tool).startsOnRim && sketch?.isFull && this.#twinOf(tool, sketch.strokes) < 0);
  }

  /** @param {ConstraintType | undefined} tool */
  take(tool) {
    [this.tool, this.sketch, this.selected, this.#figures] = [tool, undefined, undefined, ""];
  }

  /** @param {number} place */
  select(place) {
    this.take(this.#catalogue.typeOf(this.#constraints[place]));
    this.selected = place;
  }

  /** Drops the sketch, or else the selection, or else the tool. */
  letGo() {
    if (this.sketch) this.sketch = undefined;
    else this.take(this.constraint && this.tool);
  }

  /** Undo, or a refused edit, may have taken the selected constraint away or changed its number. */
  catchUp() {
    const [constraint, field] = [this.constraint, this.tool && typedField(this.tool)];
    if (this.selected !== undefined && constraint?.type !== this.tool?.type) this.take(this.tool);
    if (field && `${constraint?.[field.name]}` !== `${valueOfFigures(field, this.#figures)}`) this.#figures = "";
  }

  /**
   * The places of the constraints that stand on a spot.
   * @param {string} spot
   */
  at(spot) {
    return [...this.#constraints.keys()].filter((place) =>
      this.#catalogue.spotsOf(this.#constraints[place]).includes(spot),
    );
  }

  /**
   * @param {string} spot
   * @param {string} [beyondEdge] The neighbour, if the tap was near the edge between them.
   */
  tap(spot, beyondEdge) {
    const { tool } = this;
    if (this.sketch?.isFull) this.sketch = undefined;
    if (!tool || !this.#canUse(spot)) return;
    if (!this.sketch) {
      const isSingleTap = tool.shape === "pair" || mannerOf(tool).most === 1;
      const own = this.at(spot).filter((place) => this.#constraints[place].type === tool.type);
      // Further taps go through those that share the spot, and then begin a new one.
      const next = own[own.indexOf(this.selected ?? -1) + 1];
      if (next !== undefined && !isSingleTap) return this.select(next);
    }
    const wasEmpty = !this.sketch;
    const sketch = this.#begin(tool);
    sketch.tap(spot);
    if (wasEmpty && tool.shape === "pair" && beyondEdge && this.#canUse(beyondEdge)) sketch.tap(beyondEdge);
    if (sketch.isFull) this.lift();
    else if (sketch.isEmpty && this.selected === undefined) this.sketch = undefined;
  }

  /** @param {string} spot */
  dragFrom(spot) {
    const { tool } = this;
    this.sketch?.resumeAt(spot);
    if (!tool || !this.#canUse(spot, true)) return;
    if (!this.sketch) this.#begin(tool).strokes[0].push(...this.#stemUpTo(spot, tool));
    this.dragTo(spot);
  }

  /**
   * A drag from the middle or the tip of a line with a bulb is a branch of it, and so starts at that bulb too.
   * @param {string} spot
   * @param {ConstraintType} tool
   */
  #stemUpTo(spot, tool) {
    const hasBulb = tool.shape === "arrow" || /bulb/.test(tool.look?.ends ?? "");
    const stem = this.#constraints.find(
      (other) => hasBulb && other.type === tool.type && this.#catalogue.spotsOf(other).includes(spot),
    );
    const [line = []] = stem ? strokesOf(tool, stem) : [];
    return line.slice(0, Math.max(line.indexOf(spot), 0));
  }

  /** @param {string} spot */
  dragTo(spot) {
    if (this.tool && this.#canUse(spot, true)) this.#begin(this.tool).dragTo(spot);
  }

  /** A drag has ended. A constraint that is drawn anew, and a region, may take several. */
  lift() {
    const { sketch, tool } = this;
    if (!sketch || this.selected !== undefined || tool?.shape === "members") return;
    if (this.awaitsNumber) return;
    if (sketch.wantsAnotherStroke) sketch.beginStroke();
    else if (tool === REGIONS ? sketch.isFull : sketch.finished) this.finish();
    else if (tool !== REGIONS) this.sketch = undefined;
  }

  /** @param {ConstraintType} tool */
  #begin(tool) {
    if (this.sketch) return this.sketch;
    this.#selectedBefore = this.selected;
    this.take(tool);
    const { size } = this.#draft.value;
    return (this.sketch = new Sketch({ ...mannerOf(tool), ...(tool === REGIONS && { least: size, most: size }) }));
  }

  /**
   * A clue outside the grid starts on the rim, and all else is in the grid.
   * @param {string} spot
   * @param {boolean} isDragged
   */
  #canUse(spot, isDragged = false) {
    const { layout } = this.#app.game;
    const manner = this.tool && mannerOf(this.tool);
    const first = this.sketch?.strokes[0][0];
    if (!manner || manner.most === 0) return false;
    if (manner.startsOnRim && (!first || (first === spot && !isDragged))) return isOnRim(spot, layout);
    return layout.cellNamed(spot) >= 0;
  }

  /** Makes the sketch a constraint, or a rule for the whole grid the tool itself. */
  finish() {
    const { tool, sketch } = this;
    if (tool?.shape === "global") return this.#putGlobal(tool);
    if (!tool || !sketch) return;
    const strokes = sketch.finished;
    if (sketch.wantsAnotherStroke && !strokes) return sketch.beginStroke();
    if (!strokes)
      return tell(
        tool === REGIONS ? `A region needs ${plural(this.#draft.value.size, "cell")}.` : mannerOf(tool).advice,
      );
    if (tool === REGIONS) {
      this.take(tool);
      this.#draft.edit(withRegion(this.#draft.value, this.#app.game.layout.cellsNamed(strokes[0])));
    } else if (tool.shape === "members") {
      this.#gather(tool, strokes[0]);
    } else {
      this.#putStrokes(tool, strokes);
    }
  }

  /**
   * @param {ConstraintType} tool
   * @param {string[][]} strokes
   */
  #putStrokes(tool, strokes) {
    const manner = mannerOf(tool);
    const place = this.selected ?? this.#twinOf(tool, strokes);
    const before = this.#constraints[place]?.type === tool.type ? this.#constraints[place] : undefined;
    const isSameAgain = before && place === this.#selectedBefore && `${strokesOf(tool, before)}` === `${strokes}`;
    this.#selectedBefore = undefined;
    if (isSameAgain && manner.most) return this.remove([place]);
    const values = before ?? firstValues(tool, this.#draft.value.size);
    this.#put(place < 0 ? [] : [place], { ...values, ...placeFields(tool, strokes, before) });

    const others = strokes
      .flat()
      .flatMap((spot) => this.at(spot))
      .filter((other) => other !== this.selected);
    const overlaps = tool.look?.kind === "cage" && others.some((other) => this.#constraints[other].type === tool.type);
    if (overlaps) tell(`This ${tool.name} overlaps another. If that is a slip, press Undo.`);
  }

  /**
   * The place of the constraint that these strokes would replace, or -1: one that has the same spots, or a line that
   * they only lengthen.
   * @param {ConstraintType} tool
   * @param {string[][]} strokes
   */
  #twinOf(tool, strokes) {
    const { isExclusive, isOrdered } = mannerOf(tool);
    return this.#constraints.findIndex((other) => {
      const type = this.#catalogue.typeOf(other);
      if (isExclusive ? type.shape !== tool.shape : type !== tool) return false;
      const spots = strokesOf(type, other).flat();
      return areSameSpots(spots, strokes.flat()) || (isOrdered && `${strokes},`.startsWith(`${spots},`));
    });
  }

  /** @param {ConstraintType} tool */
  #putGlobal(tool) {
    const rule = firstValues(tool, this.#draft.value.size);
    const same = this.#constraints.findIndex((other) =>
      Object.entries(rule).every(([name, value]) => `${other[name]}` === `${value}`),
    );
    if (same >= 0) this.select(same);
    else this.#put([], rule);
  }

  /**
   * The places of the constraints that a sketch on these spots would gather: the last that was drawn on each.
   * @param {string[]} spots
   */
  gathered(spots) {
    return [...new Set(spots.flatMap((spot) => this.at(spot).slice(-1)))];
  }

  /**
   * @param {ConstraintType} tool
   * @param {string[]} spots
   */
  #gather(tool, spots) {
    const places = this.gathered(spots);
    if (!places.length) return tell("Draw its parts first, with the other tools. Then tap them.");
    const field = tool.fields.find(({ kind }) => kind === "constraints")?.name ?? "";
    const { size } = this.#draft.value;
    // The example's shifts might lead off the grid.
    const unmoved = tool.fields.filter(({ kind }) => kind === "shifts").map(({ name }) => [name, [[0, 0]]]);
    const members = places.map((place) => this.#constraints[place]);
    this.#put(places, { ...firstValues(tool, size), ...Object.fromEntries(unmoved), [field]: members });
  }

  /**
   * Puts a constraint in the place of others, and selects it.
   * @param {number[]} places
   * @param {Constraint} constraint
   */
  #put(places, constraint) {
    this.#draft.replace(places, [constraint]);
    this.select(this.#constraints.indexOf(constraint));
  }

  /** @param {Record<string, unknown>} values For the selected constraint. */
  change(values) {
    if (this.selected !== undefined && this.constraint) this.#put([this.selected], { ...this.constraint, ...values });
  }

  /** Lets the cells of the selected constraint be changed. */
  redraw() {
    if (this.tool && this.constraint)
      this.sketch = new Sketch(mannerOf(this.tool), strokesOf(this.tool, this.constraint));
  }

  /** Puts the members of the selected constraint in its place. */
  takeApart() {
    const { constraint, selected } = this;
    if (!constraint || selected === undefined) return;
    this.take(this.tool);
    this.#draft.replace([selected], this.#catalogue.membersOf(constraint));
  }

  /** @param {number[]} places */
  remove(places) {
    this.take(this.tool);
    this.#draft.replace(places);
  }

  /** @param {string} figure It is the first of a new number, unless it can follow those that were just typed. */
  type(figure) {
    if (this.sketch) this.finish();
    const field = this.typedField;
    const figures = this.#figures + figure;
    const { tool, constraint } = this;
    if (!tool || !constraint || !field) return;
    const { size } = this.#draft.value;
    const cells =
      mannerOf(tool).startsOnRim || tool.shape === "global" ? size : this.#catalogue.spotsOf(constraint).length;
    const goesOn = this.#figures !== "" && isWithinReach(field, figures, cells, size);
    this.#setFigures(goesOn ? figures : figure);
    if (goesOn) this.#draft.joinWithLastEdit();
  }

  /** Takes back the last spot of the sketch, or the last figure, or else the selected constraint. Returns whether there was any. */
  takeBack() {
    const { sketch, selected } = this;
    if (sketch) sketch.takeBack();
    else if (this.#figures.length > Number(!this.typedField?.optional)) this.#setFigures(this.#figures.slice(0, -1));
    else if (selected !== undefined) this.remove([selected]);
    else return false;
    if (sketch?.isEmpty && selected === undefined) this.sketch = undefined;
    return true;
  }

  /** @param {string} figures */
  #setFigures(figures) {
    const field = this.typedField;
    if (!field) return;
    this.change({ [field.name]: valueOfFigures(field, figures) });
    this.#figures = figures;
  }
}
