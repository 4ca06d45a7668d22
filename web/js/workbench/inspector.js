// What goes with the tool: advice, the sketch under way, or the fields of the selected constraint.

import { button, byId, capitalised, fill, html, paragraph, quiet } from "../dom.js";
import { tell } from "../toast.js";
import { formatField, isJson, parseField } from "./fields.js";
import { cellsLeft, regionMap, REGIONS } from "./regions.js";
import { holdsSpots, mannerOf } from "./shapes.js";
import { isSpot } from "./spots.js";

export class Inspector {
  #host = byId("inspector", HTMLElement);
  #easel;
  #draft;
  #catalogue;
  #onAct;
  /** What the present controls were made for. They are kept while it lasts, since a user may be typing in one. */
  #subject = "";
  /** @type {(() => void)[]} Each shows the value of a field. */
  #updates = [];

  /**
   * @param {import("./easel.js").Easel} easel
   * @param {import("./draft.js").DraftEditor} draft
   * @param {import("./catalogue.js").Catalogue} catalogue
   * @param {(keepsFocus: boolean) => void} onAct
   */
  constructor(easel, draft, catalogue, onAct) {
    this.#easel = easel;
    this.#draft = draft;
    this.#catalogue = catalogue;
    this.#onAct = onAct;
  }

  /** @param {string} spot The cursor's. */
  show(spot) {
    const { tool, sketch, selected, constraint } = this.#easel;
    const here = tool ? [] : this.#easel.at(spot);
    const describe = (/** @type {number} */ place) => this.#catalogue.describe(this.#draft.value.constraints[place]);
    const left = tool === REGIONS && cellsLeft(regionMap(this.#draft.value)).length;
    const subject = JSON.stringify([tool?.type, sketch?.strokes, selected, here, here.map(describe), left]);
    if (subject !== this.#subject) {
      [this.#subject, this.#updates] = [subject, []];
      if (!tool)
        fill(this.#host, ...here.map((place) => this.#action(describe(place), () => this.#easel.select(place))));
      else if (sketch) fill(this.#host, ...this.#forSketch(tool, sketch));
      else if (constraint) fill(this.#host, ...this.#forConstraint(tool, constraint));
      else fill(this.#host, ...this.#forTool(tool));
    }
    for (const update of this.#updates) update();
  }

  /**
   * @param {string} label
   * @param {() => void} act
   * @param {import("../dom.js").Attributes} [attributes]
   */
  #action(label, act, attributes) {
    const press = () => {
      act();
      this.#onAct(false);
    };
    return button(label, press, attributes);
  }

  /** @param {ConstraintType} tool */
  #forTool(tool) {
    // The engine fills in the numbers of a rule only for a whole puzzle.
    const rule = tool.rule.replace(/\{(\w+)\}/g, (_, name) => (name === "unless" ? "" : `the ${name}`));
    const advice = quiet(tool.shape === "global" ? rule : `${mannerOf(tool).advice} ${rule}`);
    if (tool.shape === "global")
      return [advice, this.#action("Add this rule", () => this.#easel.finish(), { class: "primary" })];
    if (tool !== REGIONS) return [advice];
    const reset = (/** @type {string} */ label, /** @type {false | undefined} */ boxes) =>
      this.#action(label, () => this.#draft.edit({ regions: undefined, boxes }));
    return [advice, reset("No regions", false), reset("Usual boxes", undefined)];
  }

  /**
   * @param {ConstraintType} tool
   * @param {import("./sketch.js").Sketch} sketch
   */
  #forSketch(tool, sketch) {
    const strokes = sketch.strokes.map((stroke) => stroke.join(" ") || "…").join(", ");
    const count = tool === REGIONS ? `${sketch.strokes[0].length} of ${this.#draft.value.size} cells` : strokes;
    const cancel = this.#action("Cancel", () => (this.#easel.sketch = undefined));
    if (this.#easel.awaitsNumber) return [html("strong", {}, `Now type its ${this.#easel.typedField?.name}.`), cancel];
    const advice = mannerOf(tool).isOrdered ? "Drag on from any of its cells." : "Tap a cell to add it or take it out.";
    const isOpenEnded = mannerOf(tool).strokes === Infinity && sketch.wantsAnotherStroke;
    return [
      this.#action("Done", () => this.#easel.finish(), { class: "primary" }),
      isOpenEnded && this.#action("Next group", () => sketch.beginStroke()),
      cancel,
      quiet(`${capitalised(tool.name)}: ${count}. ${advice}`),
    ];
  }

  /**
   * @param {ConstraintType} type
   * @param {Constraint} constraint
   */
  #forConstraint(type, constraint) {
    const easel = this.#easel;
    const members = this.#catalogue.membersOf(constraint);
    const fields = type.fields.filter(({ kind }) => kind !== "constraints");
    const canRedraw = fields.some(holdsSpots) && mannerOf(type).most === undefined;
    return [
      ...fields.filter((field) => !holdsSpots(field)).map((field) => this.#input(field)),
      canRedraw && this.#action("Change cells", () => easel.redraw()),
      members.length > 0 && this.#action("Take apart", () => easel.takeApart()),
      this.#action("Delete", () => easel.remove([easel.selected ?? -1])),
      ...fields.filter(holdsSpots).map((field) => this.#input(field)),
      members.length > 0 &&
        paragraph(`Its parts: ${members.map((member) => this.#catalogue.describe(member)).join("; ")}.`),
    ];
  }

  /** @param {Field} field */
  #input(field) {
    const easel = this.#easel;
    const { selected } = easel;
    const label = capitalised(field.name.replaceAll("_", " "));
    const value = () => easel.constraint?.[field.name];
    const set = (/** @type {unknown} */ value) => {
      if (easel.selected === selected) easel.change({ [field.name]: value });
      this.#onAct(true);
    };
    if (field.kind === "flag") {
      const tick = html("input", { type: "checkbox" });
      tick.addEventListener("change", () => set(tick.checked));
      this.#updates.push(() => (tick.checked = Boolean(value())));
      return html("label", { class: "tick" }, tick, label);
    }
    const isNumber = field.kind === "number" || field.kind === "digit";
    const placeholder = field.optional ? "none" : "";
    const input = isJson(field)
      ? html("textarea", { rows: 4, spellcheck: "false" })
      : html("input", {
          type: "text",
          spellcheck: "false",
          autocapitalize: "off",
          inputmode: isNumber && "numeric",
          placeholder,
        });
    let shown = "";
    input.addEventListener("change", () => {
      const typed = parseField(field, input.value);
      // The board shows the cells at once, and so cannot wait for the engine to refuse them.
      if (holdsSpots(field) && ![typed].flat(2).every(isSpot))
        tell("Name each cell by its row and column, as in r3c5.");
      else set(typed);
    });
    this.#updates.push(() => {
      const text = formatField(field, value());
      // What the engine has refused stays, to be corrected.
      if (text !== shown && document.activeElement !== input) input.value = text;
      shown = text;
    });
    return html("label", { class: isNumber ? "value short" : "value" }, label, input);
  }
}
