// The tools: a few at hand, and a list of all.

import { button, byId, capitalised, fill, html } from "../dom.js";
import { REGIONS } from "./regions.js";
import { FAMILIES, mannerOf } from "./shapes.js";

const FIRST_AT_HAND = ["cage", "thermometer", "arrow", "difference", "ratio"];
const MOST_AT_HAND = 7;

export class Toolbox {
  #row = byId("tools", HTMLElement);
  #list = byId("all-tools", HTMLSelectElement);
  #onTake;
  /** @type {ConstraintType[]} */
  #atHand;
  /** @type {ConstraintType | undefined | null} */
  #shown = null;

  /**
   * @param {import("./catalogue.js").Catalogue} catalogue
   * @param {(tool: ConstraintType | undefined) => void} onTake
   */
  constructor(catalogue, onTake) {
    this.#onTake = onTake;
    this.#atHand = FIRST_AT_HAND.flatMap((name) => catalogue.named(name) ?? []);
    const tools = [...catalogue.types, REGIONS].toSorted((a, b) => a.name.localeCompare(b.name, "en"));
    const option = (/** @type {ConstraintType} */ { type, name }) => html("option", { value: type }, capitalised(name));
    const group = (/** @type {string} */ family) =>
      html("optgroup", { label: family }, ...tools.filter((tool) => mannerOf(tool).family === family).map(option));
    fill(this.#list, html("option", { value: "" }, "All tools"), ...FAMILIES.map(group));
    this.#list.addEventListener("change", () => onTake(tools.find(({ type }) => type === this.#list.value)));
    // The tool then stands in the row, and the list has room to say what it is.
    this.#list.addEventListener("blur", () => (this.#list.value = ""));
  }

  /** @param {ConstraintType | undefined} tool */
  show(tool) {
    if (tool === this.#shown) return;
    this.#shown = tool;
    if (document.activeElement !== this.#list) this.#list.value = "";
    if (tool && !this.#atHand.includes(tool)) this.#atHand = [tool, ...this.#atHand].slice(0, MOST_AT_HAND);
    const hadFocus = this.#row.contains(document.activeElement);
    const key = (/** @type {ConstraintType | undefined} */ each) =>
      button(capitalised(each?.name ?? "digits"), () => this.#onTake(each), {
        "aria-pressed": String(each === tool),
        title: each?.rule,
      });
    const keys = [undefined, ...this.#atHand].map(key);
    const current = keys[tool ? 1 + this.#atHand.indexOf(tool) : 0];
    fill(this.#row, ...keys);
    if (hadFocus) current.focus();
    const overhang = current.offsetLeft + current.offsetWidth - this.#row.scrollLeft - this.#row.clientWidth;
    this.#row.scrollLeft = Math.min(this.#row.scrollLeft + Math.max(overhang, 0), current.offsetLeft);
  }
}
