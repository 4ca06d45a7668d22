// The state that the whole page shares: the game and its history, the mode, and the cursor.

import { readAddress, writeAddress } from "./address.js";
import { Board } from "./board.js";
import { button, byId, card, paragraph } from "./dom.js";
import { gameOf } from "./game.js";
import { Layout } from "./grid.js";
import { Work } from "./work.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {"clues" | "play" | "explain" | "search"} ModeName */

const LONGEST_HISTORY = 1000;
const MESSAGE_MS = 7000;

let messageTimer = 0;

/**
 * Shows a passing message.
 * @param {string} message
 */
export function tell(message) {
  const toast = byId("toast", HTMLElement);
  toast.textContent = message;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => (toast.textContent = ""), MESSAGE_MS);
}

/**
 * The game that some fields name, or nothing if `work` fails or is overtaken.
 * @param {Work} work
 * @param {GameFields} fields
 */
export async function fetchGame(work, fields) {
  // The layout keeps the clues of the puzzle's own text, so that the address can tell whether they were edited.
  const { clues, progress, candidates, ...source } = fields;
  const isSound = !(clues || progress || candidates) || (await work.ask("Opening the puzzle", "board", fields));
  const board = isSound && (await work.ask("Opening the puzzle", "board", source));
  return board ? gameOf(fields, new Layout(board)) : undefined;
}

/** It sends the event `draw` whenever what it shows has changed. */
export class App extends EventTarget {
  /** @type {ModeName} */
  modeName = "play";
  cursor = 0;
  isPencil = false;
  board = new Board(byId("board", HTMLElement), (cell) => this.moveTo(cell));
  /** All that brings in another puzzle shares this, so that the one asked for last is the one that stays. */
  loading = new Work(tell);
  /** @type {Game[]} */
  past = [];
  /** @type {Game[]} */
  future = [];

  /**
   * @param {Game} game
   * @param {(app: App) => Record<ModeName, Mode>} makeModes
   */
  constructor(game, makeModes) {
    super();
    this.game = game;
    this.modes = makeModes(this);
  }

  get mode() {
    return this.modes[this.modeName];
  }

  /**
   * @param {string | null} name An unknown one leaves the mode as it is.
   * @param {URLSearchParams} [place]
   */
  open(name, place) {
    this.mode.close();
    if (name && Object.hasOwn(this.modes, name)) this.modeName = /** @type {ModeName} */ (name);
    this.cursor = Math.min(this.cursor, this.game.clues.length - 1);
    this.mode.refresh(place);
    this.draw();
  }

  /**
   * Makes a change that can be undone.
   * @param {Game} game
   * @param {string | null} modeName
   * @param {URLSearchParams} [place]
   */
  commit(game, modeName = null, place) {
    this.past = [...this.past.slice(1 - LONGEST_HISTORY), this.game];
    this.future = [];
    this.game = game;
    this.open(modeName, place);
  }

  /**
   * Brings in another puzzle. Undo brings back the one before, and so does Back.
   * @param {GameFields} fields
   * @param {string | null} modeName
   * @param {URLSearchParams} [place]
   */
  async load(fields, modeName, place, isNewPage = true) {
    const game = await fetchGame(this.loading, fields);
    if (!game) return;
    this.cursor = modeName === "clues" ? 0 : Math.max(game.clues.indexOf(0), 0);
    if (isNewPage) history.pushState(null, "", location.href);
    this.commit(game, modeName, place);
    if (modeName === "clues") this.select(0);
  }

  /**
   * Opens a link that this page has made. Returns false for any other text.
   * @param {string} url
   */
  follow(url, isNewPage = true) {
    const { fields, place } = readAddress(url);
    if (fields) void this.load(fields, place.get("mode") ?? "play", place, isNewPage);
    return fields !== undefined;
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * @param {Game[]} from
   * @param {Game[]} to
   */
  #travel(from, to) {
    const game = from.pop();
    if (!game) return;
    to.push(this.game);
    this.game = game;
    this.open(null);
  }

  /** @param {number} cell */
  moveTo(cell) {
    if (cell === this.cursor) return;
    this.cursor = cell;
    this.drawBoard();
  }

  /**
   * Takes the keyboard's focus along.
   * @param {number} cell
   */
  select(cell) {
    this.moveTo(cell);
    this.board.focus(cell);
  }

  /** Moves on to the next cell, as after typing a clue. */
  advance() {
    this.select(Math.min(this.cursor + 1, this.game.clues.length - 1));
  }

  drawBoard() {
    this.board.show(this.game.layout, this.mode.view(), this.cursor, this.mode.enter !== undefined);
  }

  draw() {
    this.drawBoard();
    writeAddress(this.game, { mode: this.modeName, ...this.mode.place?.() });
    this.dispatchEvent(new Event("draw"));
  }

  /**
   * Why a mode has nothing to say about this puzzle.
   * @param {Status} status
   */
  obstacle(status) {
    if (status === "gave-up") {
      return card("unsure", "The time ran out", paragraph("A server started with a longer --timeout may get further."));
    }
    const heading = `This puzzle has ${status === "none" ? "no solution" : "several solutions"}`;
    const advice =
      "A clue may be misprinted or missing. If some of the clues are really your own digits, enter those under Play.";
    return card(
      "bad",
      heading,
      paragraph(advice),
      button("Check the clues", () => this.open("clues")),
    );
  }
}
