// The mode in which clues are typed, and the puzzle is judged as it grows.

import { fetchGame } from "./app.js";
import { BrokenRules } from "./broken.js";
import { button, byId, capitalised, card, fill, html, onClick, paragraph, plural } from "./dom.js";
import { puzzleFields, restarted, withClue } from "./game.js";
import { flagged, kindsOf, parseDigits } from "./grid.js";
import { offer, offerList } from "./offers.js";
import { hideSpoilers } from "./spoilers.js";
import { tell } from "./toast.js";
import { failureCard, Work } from "./work.js";

/** @typedef {import("./dom.js").Child} Child */

const SHOWN_REPAIRS = 6;
const SHOWN_CLASHES = 3;
const SECONDS_FOR_REPAIRS = 10;
/** The search for repairs is slow to stop, and so waits for a pause in the typing. */
const PAUSE_MS = 200;

/** @implements {Mode} */
export class Clues {
  #app;
  #verdict = byId("verdict", HTMLElement);
  #ticks = [...byId("variants", HTMLElement).querySelectorAll("input")];
  #work = new Work((message) =>
    fill(
      this.#verdict,
      failureCard(message, () => this.refresh()),
    ),
  );
  #ruling = new Work((message) => {
    tell(message);
    this.#showRules();
  });
  /** @type {number[]} */
  #differing = [];
  #broken = new BrokenRules();
  /** @type {number[]} The cell of the repair that is pointed at. */
  #previewed = [];
  /** @type {number[] | undefined} */
  #solution;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    for (const tick of this.#ticks) tick.addEventListener("change", () => void this.#changeRules());
    onClick("clear", () => app.show({ ...restarted(app.game), clues: app.game.clues.map(() => 0) }, "clues"));
    for (const size of byId("blank", HTMLElement).querySelectorAll("button")) {
      size.addEventListener("click", () => void app.load({ puzzle: ".".repeat(Number(size.value)) }, app.modeName));
    }
    onClick("to-set", () => {
      hideSpoilers(true);
      app.open("set");
    });
  }

  refresh() {
    const { game } = this.#app;
    [this.#differing, this.#previewed] = [[], []];
    this.#solution = undefined;
    this.#showRules();
    void this.#broken.look(game, game.clues, () => this.#app.drawBoard());
    void this.#judge();
  }

  close() {
    this.#work.stop();
    this.#broken.stop();
  }

  /** @returns {View} */
  view() {
    const { clues, layout } = this.#app.game;
    const flags = new Map([
      ...flagged(this.#differing, "differs"),
      ...flagged([...layout.clashes(clues), ...this.#broken.cells(layout, clues)], "clash"),
      ...flagged(this.#previewed, "meant"),
    ]);
    return { digits: this.#solution ?? clues, kinds: kindsOf(clues, "solution"), candidates: layout.ownMarks, flags };
  }

  /**
   * Clues are typed as text is, so the cursor moves on.
   * @param {number} digit
   * @param {{ mayGrow?: boolean }} manner
   */
  enter(digit, { mayGrow }) {
    const app = this.#app;
    const { cursor } = app;
    const isTyped = app.typedCell === cursor;
    if (digit && mayGrow) {
      this.#set(cursor, digit);
      app.typedCell = cursor;
    } else if (isTyped && cursor === app.game.clues.length - 1) {
      if (digit) tell("That was the last cell. Pick a cell to change it.");
    } else {
      if (digit || !isTyped) this.#set(cursor, digit);
      app.advance();
    }
  }

  /** Erases the clue that has just been typed, or else that of the selected cell, or else the one before it. */
  takeBack() {
    const { game, cursor, typedCell } = this.#app;
    const cell = typedCell ?? (game.clues[cursor] ? cursor : Math.max(cursor - 1, 0));
    this.#set(cell, 0);
    this.#app.select(cell);
  }

  /** @param {string} key */
  key(key) {
    if (key === "Delete") this.#set(this.#app.cursor, 0);
    return key === "Delete";
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  #set(cell, digit) {
    const { game } = this.#app;
    if (game.clues[cell] !== digit) this.#app.commit(withClue(game, cell, digit));
  }

  async #judge() {
    const { game } = this.#app;
    const count = game.clues.filter(Boolean).length;
    if (!count && !game.layout.board.constraints.length && !game.layout.board.marks) {
      const advice =
        "Each digit moves on to the next cell, and 0 or a space leaves a blank. Or paste a puzzle, or drop a file.";
      return void fill(this.#verdict, card("idea", "Type the clues", paragraph(advice)));
    }
    // The verdict on the clues as they were must not be taken for this one.
    this.#verdict.firstElementChild?.setAttribute("inert", "");
    const solved = await this.#work.ask("Solving", "solve", puzzleFields(game));
    if (!solved) return;
    const { status, solution } = solved;
    if (status === "unique") return void fill(this.#verdict, this.#proper(count, parseDigits(solution ?? "")));
    if (status === "gave-up") return void fill(this.#verdict, this.#app.obstacle(status));

    const improper = (/** @type {Child[]} */ ...details) =>
      status === "none" ? card("bad", "No solution", ...details) : card("unsure", "Several solutions", ...details);
    fill(this.#verdict, improper(paragraph("Looking for a misprint…")));
    if (!(await this.#work.pause(PAUSE_MS))) return;
    const check = await this.#work.ask("Looking for a misprint", "check", {
      ...puzzleFields(game),
      timeout: SECONDS_FOR_REPAIRS,
    });
    if (!check) return;
    // While most clues are still to be typed, nearly every cell differs, and that tells nobody anything.
    const isTelling = check.differing.length <= game.clues.length / 2 && check.repairs.length > 0;
    this.#differing = isTelling ? game.layout.cellsNamed(check.differing) : [];
    fill(this.#verdict, improper(...this.#faults(check, count), ...this.#repairs(check)));
    this.#app.drawBoard();
  }

  /**
   * @param {number} count
   * @param {number[]} solution
   */
  #proper(count, solution) {
    const reveal = button("Show it", () => {
      this.#solution = this.#solution ? undefined : solution;
      reveal.textContent = this.#solution ? "Hide it" : "Show it";
      this.#app.drawBoard();
    });
    const open = (/** @type {string} */ mode) => () => {
      this.#app.open(mode);
      this.#app.select(this.#app.cursor);
    };
    const play = button("Play", open("play"), { class: "primary" });
    const actions = html("div", { class: "row" }, play, button("Explain", open("explain")), reveal);
    return card("good", "One solution", paragraph(`This is a proper puzzle, with ${plural(count, "clue")}.`), actions);
  }

  /**
   * @param {CheckReply} check
   * @param {number} count
   */
  #faults({ status, clash_texts, broken, suspect_constraints = [] }, count) {
    const several = this.#differing.length
      ? "They differ in the cells marked ?."
      : `${capitalised(plural(count, "clue"))} so far.`;
    const sentences = [
      ...(status === "multiple" ? [several] : []),
      ...clash_texts.slice(0, SHOWN_CLASHES).map((text) => `${text}.`),
      ...(broken ? [`The clues break ${broken.text}.`] : []),
      ...(status === "none" && !clash_texts.length && !broken ? ["No two clues clash, so the fault lies deeper."] : []),
      ...suspect_constraints.slice(0, SHOWN_REPAIRS).map(({ text }) => `It would have one without ${text}.`),
    ];
    return sentences.map(paragraph);
  }

  /** @param {CheckReply} check */
  #repairs({ status, repairs, repair_texts, repairs_complete }) {
    const offerOf = (/** @type {string} */ repair, /** @type {number} */ index) => {
      const { cell, digit } = this.#app.game.layout.move(repair);
      const apply = () => {
        this.#set(cell, digit);
        this.#app.select(cell);
      };
      return offer(capitalised(repair_texts[index]), apply, (isPointedAt) => {
        this.#previewed = isPointedAt ? [cell] : [];
        this.#app.drawBoard();
      });
    };
    const offers = repairs.map(offerOf);
    const rest = offers.splice(SHOWN_REPAIRS);
    const lead =
      offers.length > 1 ? "Each of these changes makes it proper, the likeliest first:" : "One change makes it proper:";
    return [
      offers.length > 0 && paragraph(lead),
      offers.length > 0 && offerList(offers),
      rest.length > 0 && html("details", {}, html("summary", {}, plural(rest.length, "more change")), offerList(rest)),
      !offers.length &&
        repairs_complete &&
        status === "none" &&
        paragraph("No change of a single cell makes it proper."),
      !repairs_complete && paragraph("The time ran out before every change was tried."),
    ];
  }

  /** A rule that came with the puzzle's own text cannot be switched off. */
  #showRules() {
    const { source, layout } = this.#app.game;
    for (const tick of this.#ticks) {
      tick.checked = layout.board.variants.includes(tick.value);
      tick.disabled = tick.checked && !source.variants.includes(tick.value);
    }
  }

  async #changeRules() {
    const app = this.#app;
    const { save } = app;
    const variants = this.#ticks.filter((tick) => tick.checked && !tick.disabled).map((tick) => tick.value);
    const ruled = await fetchGame(this.#ruling, { ...app.game.source, variants });
    if (ruled && app.save === save) app.commit({ ...app.game, source: ruled.source, layout: ruled.layout });
  }
}
