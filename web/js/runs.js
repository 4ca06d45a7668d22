// The choices of the textbook solver, and a table that compares the runs made with them on one puzzle.

import { byId, fill, html, onClick } from "./dom.js";
import { puzzleFields } from "./game.js";

export class Runs {
  #rules = [...byId("rules", HTMLElement).querySelectorAll("input")];
  #orders = { cell_order: byId("cell-order", HTMLSelectElement), value_order: byId("value-order", HTMLSelectElement) };
  #constraint = byId("constraint-rule", HTMLElement);
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #puzzle = "";
  /** That of a random order of digits. An address that names none means 0. */
  #seed = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    const drawAgain = () => ([this.#seed] = crypto.getRandomValues(new Uint16Array(1)));
    this.#orders.value_order.addEventListener("change", drawAgain);
    byId("choices", HTMLElement).addEventListener("change", onChange);
    onClick("random-again", () => {
      drawAgain();
      onChange();
    });
  }

  get #isRandom() {
    return this.#orders.value_order.value === "random";
  }

  /**
   * @param {import("./game.js").Game} game
   * @param {URLSearchParams} [place]
   */
  prepare(game, place) {
    this.#constraint.hidden = !game.layout.hasConstraints;
    const puzzle = JSON.stringify(puzzleFields(game));
    if (puzzle !== this.#puzzle) this.#rows.clear();
    this.#puzzle = puzzle;
    this.#show();

    const rules = place?.get("rules")?.split(",");
    if (rules) for (const tick of this.#rules) tick.checked = rules.includes(tick.name);
    for (const [name, select] of Object.entries(this.#orders)) {
      const chosen = [...select.options].find((option) => option.value === place?.get(name));
      if (chosen) chosen.selected = true;
    }
    if (place?.has("value_order")) this.#seed = Number(place.get("seed")) >>> 0;
    byId("random-again", HTMLElement).hidden = !this.#isRandom;
  }

  /** For the request. */
  choices() {
    return { ...this.place(), seed: this.#seed, rules: this.#ticked().flatMap((tick) => tick.value.split(",")) };
  }

  /** For the address. */
  place() {
    const rules = this.#ticked().map((tick) => tick.name);
    return {
      rules: rules.join() || "none",
      cell_order: this.#orders.cell_order.value,
      value_order: this.#orders.value_order.value,
      seed: this.#isRandom ? String(this.#seed) : "",
    };
  }

  /** @param {StudyReply} run */
  add({ status, guesses, backtracks, depth }) {
    const rules = this.#ticked().map((tick) => tick.parentElement?.textContent?.trim().toLowerCase());
    const orders = Object.values(this.#orders).map((select) => select.selectedOptions[0].text.toLowerCase());
    if (this.#isRandom) orders.push(`seed ${this.#seed}`);
    const setting = html("th", { scope: "row" }, rules.join(", ") || "no rules", html("small", {}, orders.join("; ")));
    const counts = [guesses, backtracks, depth].map(
      (count) => count.toLocaleString("en") + (status === "gave-up" ? "+" : ""),
    );
    const row = html("tr", {}, setting, ...counts.map((count) => html("td", {}, count)));
    this.#rows.set(JSON.stringify(this.place()), row);
    this.#show(row);
  }

  #ticked() {
    return this.#rules.filter((tick) => tick.checked && !tick.parentElement?.hidden);
  }

  /** @param {HTMLElement} [current] */
  #show(current) {
    for (const row of this.#rows.values()) row.setAttribute("aria-current", String(row === current));
    fill(byId("runs", HTMLElement), ...this.#rows.values());
  }
}
