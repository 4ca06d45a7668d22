// The choices of the textbook solver, and a table that compares the runs made with them on one puzzle.

import { byId, fill, html } from "./dom.js";
import { puzzleFields } from "./game.js";

export class Runs {
  #rules = [...byId("rules", HTMLElement).querySelectorAll("input")];
  #orders = { cell_order: byId("cell-order", HTMLSelectElement), value_order: byId("value-order", HTMLSelectElement) };
  #constraint = byId("constraint-rule", HTMLElement);
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #puzzle = "";

  /**
   * @param {import("./game.js").Game} game
   * @param {URLSearchParams} [place]
   */
  prepare(game, place) {
    const { constraints, variants } = game.layout.board;
    this.#constraint.hidden = !constraints.length && !variants.includes("non-consecutive");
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
  }

  /** For the request. */
  choices() {
    return { ...this.place(), rules: this.#ticked().flatMap((tick) => tick.value.split(",")) };
  }

  /** For the address. */
  place() {
    const rules = this.#ticked().map((tick) => tick.name);
    return {
      rules: rules.join() || "none",
      cell_order: this.#orders.cell_order.value,
      value_order: this.#orders.value_order.value,
    };
  }

  /** @param {StudyReply} run */
  add({ status, guesses, dead_ends, forced }) {
    const rules = this.#ticked().map((tick) => tick.parentElement?.textContent?.trim().toLowerCase());
    const orders = Object.values(this.#orders).map((select) => select.selectedOptions[0].text.toLowerCase());
    const setting = html("th", { scope: "row" }, rules.join(", ") || "no rules", html("small", {}, orders.join("; ")));
    const counts = [guesses, forced, dead_ends].map(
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
