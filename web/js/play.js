// The mode in which a puzzle is played.

import { BrokenRules } from "./broken.js";
import { button, byId, card, fill, onClick, paragraph, plural } from "./dom.js";
import {
  digitsOf,
  hasNotes,
  isMade,
  progressFields,
  puzzleFields,
  visibleMarks,
  withAllMarks,
  withEntry,
  withMarkToggled,
  withNotesAsCandidates,
  withoutMarks,
} from "./game.js";
import { bit, flagged, formatDigits, kindsOf, parseSet } from "./grid.js";
import { Hint } from "./hint.js";
import { shownTime } from "./timer.js";
import { tell } from "./toast.js";
import { failureCard, Work } from "./work.js";

const SHOWN_MISTAKES = 5;

/** @implements {Mode} */
export class Play {
  #app;
  #advice = byId("advice", HTMLElement);
  /** @type {() => unknown} */
  #lastQuestion = () => this.#more();
  #work = new Work((message) => this.#say(failureCard(message, this.#lastQuestion)));
  /** @type {Hint | undefined} */
  #hint;
  #broken = new BrokenRules();
  /** The mistakes that were last found. Each is flagged for as long as it stands. */
  #found = { puzzle: "", moves: /** @type {string[]} */ ([]) };

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    onClick("hint", () => this.#more());
    onClick("check", () => this.#check());
    onClick("fill", () => app.commit(withAllMarks(app.game)));
    onClick("trust-notes", () => app.commit(withNotesAsCandidates(app.game)));
    onClick("restart", () => {
      app.save.notes.seconds = 0;
      app.commit(app.start);
      if (app.save.history.past.length) tell("This is the start again. Undo brings your game back.");
    });
  }

  refresh() {
    const { game } = this.#app;
    this.#hint = undefined;
    fill(this.#advice);
    byId("notes", HTMLElement).hidden = !hasNotes(game);
    void this.#broken.look(game, digitsOf(game), () => this.#app.drawBoard());
    if (digitsOf(game).every(Boolean)) void this.#judgeFullGrid();
  }

  close() {
    this.#work.stop();
    this.#broken.stop();
  }

  /** @returns {View} */
  view() {
    const { game } = this.#app;
    const { layout } = game;
    const found = this.#found.puzzle === JSON.stringify(puzzleFields(game)) ? this.#found.moves : [];
    const wrong = found.filter((move) => isMade(game, move)).map((move) => layout.move(move).cell);
    const [digits, candidates] = [digitsOf(game), visibleMarks(game)];
    const view = {
      digits,
      kinds: kindsOf(game.clues, "entry"),
      candidates,
      refuted: layout.candidates(digits).map((allowed, cell) => candidates[cell] & ~allowed),
      flags: new Map([...flagged(this.#clashes(), "clash"), ...flagged(wrong, "wrong")]),
      subject: wrong,
    };
    return this.#hint?.over({ ...view, refuted: undefined }) ?? view;
  }

  /**
   * @param {number} digit
   * @param {{ isPencil?: boolean }} manner
   */
  enter(digit, { isPencil }) {
    const { game, cursor } = this.#app;
    const entry = game.entries[cursor];
    if (!digit) this.takeBack();
    else if (game.clues[cursor]) return;
    else if (!isPencil) this.#app.commit(withEntry(game, cursor, digit === entry ? 0 : digit));
    else if (entry) tell("This cell has a digit. Erase it first, or switch the pencil off.");
    else this.#app.commit(withMarkToggled(game, cursor, digit));
  }

  takeBack() {
    const { game, cursor } = this.#app;
    if (game.entries[cursor]) this.#app.commit(withEntry(game, cursor, 0));
    else if (game.marks[cursor]) this.#app.commit(withoutMarks(game, cursor));
  }

  /** @param {string} key */
  key(key) {
    if (key === "?") void this.#more();
    else if (key === " ") this.#app.isPencil = !this.#app.isPencil;
    else return false;
    this.#app.draw();
    return true;
  }

  /** Digits that a peer has too, that break a constraint, or that the puzzle's own pencil marks rule out. */
  #clashes() {
    const { game } = this.#app;
    const [{ layout }, digits] = [game, digitsOf(game)];
    const { ownMarks } = layout;
    const isRuledOut = (/** @type {number} */ cell) =>
      game.entries[cell] && ownMarks[cell] && !(ownMarks[cell] & bit(game.entries[cell]));
    return [
      ...layout.clashes(digits),
      ...this.#broken.cells(layout, digits),
      ...[...ownMarks.keys()].filter(isRuledOut),
    ];
  }

  /** @param {HTMLElement} [advice] */
  #say(advice) {
    const hadFocus = this.#advice.contains(document.activeElement);
    fill(this.#advice, advice);
    if (hadFocus)
      (
        [...(advice?.querySelectorAll("button") ?? [])].find((each) => !each.closest(".walk")) ??
        byId("hint", HTMLElement)
      ).focus({ preventScroll: true });
    (advice ?? byId("keypad", HTMLElement)).scrollIntoView({ block: "nearest" });
    this.#app.drawBoard();
  }

  async #more() {
    if (this.#hint?.unfold()) return this.#showHint();
    if (this.#hint) return this.#apply(this.#hint);
    await this.#ask(false);
  }

  /** @param {boolean} skips Whether to go straight on to a digit, even from pencil marks. */
  async #ask(skips) {
    const app = this.#app;
    this.#lastQuestion = () => this.#ask(skips);
    const reply = await this.#work.ask("Looking for a hint", "hint", { ...progressFields(app.game), to_digit: skips });
    if (!reply) return;
    if (reply.status !== "unique") return this.#say(app.obstacle(reply.status));
    if (reply.mistake_texts?.length) return this.#showMistakes(reply);
    if (reply.finished) return this.#say(this.#solved());
    if (!reply.steps?.length)
      return this.#say(card("unsure", "No hint", paragraph("None of the techniques applies here.")));
    this.#hint = new Hint(app.game, reply.steps, (reply.candidates ?? []).map(parseSet), () => app.drawBoard());
    if (skips) this.#hint.skip();
    this.#showHint();
  }

  /** @param {Hint} hint */
  #apply(hint) {
    const game = hint.outcome();
    this.#app.commit(game);
    this.#app.select(this.#app.cursor);
    this.#hint = hint.rest(game);
    this.#showHint();
  }

  #showHint() {
    const hint = this.#hint;
    this.#say(
      hint?.card({
        onMore: () => void this.#more(),
        onBack: () => {
          hint.back();
          this.#showHint();
        },
        onSkip: () => {
          if (!hint.reachesDigit) return void this.#ask(true);
          hint.skip();
          this.#showHint();
        },
        onApply: () => this.#apply(hint),
        onClose: () => {
          this.#hint = undefined;
          this.#say();
        },
      }),
    );
  }

  async #check() {
    const { game } = this.#app;
    if (digitsOf(game).every(Boolean) && (await this.#judgeFullGrid()) !== false) return;
    this.#lastQuestion = () => this.#check();
    const reply = await this.#work.ask("Checking", "solve", progressFields(game));
    if (!reply) return;
    this.#hint = undefined;
    const [entered, open] = [game.entries.filter(Boolean).length, digitsOf(game).filter((digit) => !digit).length];
    const sofar = entered
      ? `${plural(entered, "entry", "entries")} right, and ${open} to go.`
      : "You have not entered a digit yet.";
    if (reply.status !== "unique") this.#say(this.#app.obstacle(reply.status));
    else if (reply.mistake_texts?.length) this.#showMistakes(reply);
    else this.#say(open ? card("good", "No mistakes", paragraph(sofar)) : this.#solved());
  }

  /** @param {MistakeFields} mistakes */
  #showMistakes({ wrong_entries = [], wrongly_struck = [], mistake_texts = [] }) {
    const puzzle = JSON.stringify(puzzleFields(this.#app.game));
    this.#found = { puzzle, moves: [...wrong_entries, ...wrongly_struck] };
    this.#say(
      card("bad", plural(mistake_texts.length, "mistake"), ...mistake_texts.slice(0, SHOWN_MISTAKES).map(paragraph)),
    );
  }

  /** By the rules alone, so that any solution of a puzzle with several is right. Returns whether it is. */
  async #judgeFullGrid() {
    const { game } = this.#app;
    this.#lastQuestion = () => this.#judgeFullGrid();
    const reply = await this.#work.ask("Checking", "solve", {
      ...puzzleFields(game),
      clues: formatDigits(digitsOf(game)),
    });
    if (!reply) return;
    const isRight = reply.status === "unique" && !this.#clashes().length;
    this.#say(
      isRight ? this.#solved() : card("bad", "Not quite", paragraph("The grid is full, but it breaks a rule.")),
    );
    return isRight;
  }

  #solved() {
    const { notes } = this.#app.save;
    notes.solved = true;
    this.#app.store();
    const time = notes.seconds >= 1 && shownTime(notes.seconds);
    const another = button("New puzzle", () => byId("new", HTMLElement).click(), { class: "primary" });
    return card("good", time ? `Solved in ${time}` : "Solved", paragraph("Every digit is right."), another);
  }
}
