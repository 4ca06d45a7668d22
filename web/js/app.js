// The state that the whole page shares: the game and its history, the mode, and the cursor.

import { formatGame, parseGame, readAddress, writeAddress } from "./address.js";
import { Board } from "./board.js";
import { namePuzzle } from "./describe.js";
import { button, byId, card, paragraph } from "./dom.js";
import { changedCells, digitsOf, gameOf, haveSameRules, restarted, sourceOf } from "./game.js";
import { Layout } from "./grid.js";
import { SavedGame } from "./saves.js";
import { tell } from "./toast.js";
import { Work } from "./work.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./history.js").Way} Way */
/** @typedef {"clues" | "play" | "explain" | "search" | "set"} ModeName */

/**
 * The game in some state, or nothing if `work` fails or is overtaken.
 * @param {Work} work
 * @param {GameState} state
 */
export async function fetchGame(work, state) {
  const source = sourceOf(state);
  const changes = { clues: state.clues, progress: state.progress, candidates: state.marks ?? state.candidates };
  const hasChanges = Object.values(changes).some(Boolean);
  const isSound = !hasChanges || (await work.ask("Opening the puzzle", "board", { ...source, ...changes }));
  // The layout keeps the clues of the puzzle's own text, so that the address can tell whether they were edited.
  const board = isSound && (await work.ask("Opening the puzzle", "board", source));
  return board ? gameOf(state, new Layout(board)) : undefined;
}

/** It sends the event `draw` whenever what it shows has changed, and `board` if only the board or the cursor has. */
export class App extends EventTarget {
  /** @type {ModeName} */
  modeName = "play";
  cursor = 0;
  /** @type {number | undefined} The cell that has just been typed, until the user moves the cursor. */
  typedCell;
  isPencil = false;
  board = new Board(byId("board", HTMLElement), (cell) => this.moveTo(cell));
  /** All that brings in another puzzle shares this, so that the one asked for last is the one that stays. */
  loading = new Work(tell);
  /** @type {Record<Way, { game: Game, save: SavedGame, from?: string }[]>} Where undo and redo lead on from this game. */
  #otherGames = { past: [], future: [] };

  /**
   * @param {Game} game
   * @param {URLSearchParams} place
   * @param {(app: App) => Record<ModeName, Mode>} makeModes
   */
  constructor(game, place, makeModes) {
    super();
    this.game = game;
    this.save = saveOf(game, place);
    this.cursor = firstBlank(game);
    this.modes = makeModes(this);
  }

  get mode() {
    return this.modes[this.modeName];
  }

  /** The game before the player's first move. A position for practice comes with digits and marks. */
  get start() {
    const { game, save } = this;
    return save.notes.practice ? gameOf(parseGame(save.history.first), game.layout) : restarted(game);
  }

  /**
   * @param {string | null} name An unknown one leaves the mode as it is.
   * @param {URLSearchParams} [place]
   */
  open(name, place) {
    this.mode.close();
    if (name && Object.hasOwn(this.modes, name)) {
      this.modeName = /** @type {ModeName} */ (name);
      this.typedCell = undefined;
    }
    this.cursor = Math.min(this.cursor, this.game.clues.length - 1);
    this.mode.refresh(place);
    this.draw();
    this.store();
  }

  /** Saves the game on the device, unless it is an empty grid that nobody has touched. */
  store() {
    const { game, save } = this;
    const { board } = game.layout;
    const blanks = digitsOf(game).filter((digit) => !digit).length;
    Object.assign(save.notes, {
      name: namePuzzle(board),
      mode: this.modeName,
      blanks,
      constraints: board.constraints.length,
    });
    if (!save.isUntouched || blanks < game.clues.length || board.constraints.length || board.marks) save.write();
  }

  /**
   * Makes a change that can be undone.
   * @param {Game} game
   */
  commit(game) {
    this.save.history.push(formatGame(game));
    this.#otherGames.future = [];
    this.#change(game);
  }

  /** @param {Game} game */
  #change(game) {
    const { notes } = this.save;
    if (!isSamePuzzle(game, this.game)) [notes.grade, notes.practice] = ["", ""];
    notes.solved = false;
    this.game = game;
    this.open(null);
  }

  /**
   * Brings in another puzzle. Undo brings back the one before, and so does Back.
   * @param {GameState} state
   * @param {string | null} modeName
   * @param {URLSearchParams} [place]
   */
  async load(state, modeName, place, isNewPage = true) {
    const game = await fetchGame(this.loading, state);
    if (game) this.show(game, modeName, place, isNewPage);
  }

  /**
   * The same, for a game that is at hand.
   * @param {Game} game
   * @param {string | null} modeName
   * @param {URLSearchParams} [place]
   */
  show(game, modeName, place, isNewPage = true) {
    if (isNewPage) history.pushState(null, "", location.href);
    if (formatGame(game) !== this.save.history.present) {
      const save = saveOf(game, place);
      const past = [...this.#otherGames.past, this.#swap(game, save)];
      this.#otherGames = { past: past.filter((other) => other.save.key !== save.key), future: [] };
    }
    this.cursor = modeName === "clues" || modeName === "set" ? 0 : firstBlank(game);
    this.open(modeName ?? this.modeName, place);
    if (isNewPage) this.select(this.cursor);
  }

  /**
   * Opens a link that this page has made.
   * @param {string} url
   */
  follow(url, isNewPage = true) {
    const { state, place } = readAddress(url);
    if (state) void this.load(state, place.get("mode") ?? "play", place, isNewPage);
  }

  /**
   * Takes up another game, and returns the one that it puts aside.
   * @param {Game} game
   * @param {SavedGame} save
   */
  #swap(game, save) {
    this.store();
    const aside = { game: this.game, save: this.save };
    [this.game, this.save, this.isPencil] = [game, save, false];
    return aside;
  }

  /** @param {Way} way */
  canGo(way) {
    return this.save.history[way].length > 0 || this.#otherGames[way].length > 0;
  }

  /**
   * Undoes or redoes a change, or past the last of those the change to another game.
   * @param {Way} way
   * @returns {void}
   */
  go(way) {
    const pending = this.mode.pending?.();
    if (pending) return void pending.then(() => this.go(way));
    // The moves that were undone in a game before another was opened are no steps on the way back to that one.
    const isOnTheWayBack = way === "future" && this.#otherGames.future.at(-1)?.from === this.save.history.present;
    if (this.save.history[way].length && !isOnTheWayBack) return void this.#travel(way);
    const other = this.#otherGames[way].pop();
    if (!other) return;
    const aside = this.#swap(other.game, other.save);
    this.#otherGames[way === "past" ? "future" : "past"].push({ ...aside, from: other.save.history.present });
    this.open(this.modeName);
    if (way === "past") tell("This is the game before. Redo leads back to the other one.");
  }

  /**
   * It waits for the engine only if the rules change.
   * @param {Way} way
   */
  async #travel(way) {
    const [before, { history }] = [this.game, this.save];
    const address = history.peek(way);
    if (address === undefined) return;
    const state = parseGame(address);
    const isSameLayout = haveSameRules(state, before.source);
    const game = isSameLayout ? gameOf(state, before.layout) : await fetchGame(this.loading, state);
    if (!game || this.game !== before) return;
    if (this.modeName === "play" && !isSamePuzzle(game, before)) {
      return tell(`The puzzle itself was changed here. Go to ${isSameLayout ? "Clues" : "Set"} to go further.`);
    }
    history.go(way);
    this.#change(game);

    const changed = changedCells(before, game);
    if (changed.length !== 1) return;
    this.select(changed[0]);
    if (way === "future" && this.modeName === "clues") this.advance();
  }

  /** @param {number} cell */
  moveTo(cell) {
    this.typedCell = undefined;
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
    const typed = this.cursor;
    this.select(Math.min(typed + 1, this.game.clues.length - 1));
    this.typedCell = typed;
  }

  drawBoard() {
    this.board.show(this.game.layout, this.mode.view(), this.cursor, this.mode.enter !== undefined);
    this.dispatchEvent(new Event("board"));
  }

  draw() {
    const { history, notes } = this.save;
    this.drawBoard();
    writeAddress(history.present, { mode: this.modeName, practice: notes.practice, ...this.mode.place?.() });
    this.dispatchEvent(new Event("draw"));
  }

  /**
   * Why a mode has nothing to say about this puzzle.
   * @param {Status} status
   * @param {import("./dom.js").Child} [otherWay]
   */
  obstacle(status, otherWay) {
    if (status === "gave-up") {
      const advice = "This takes longer than the page allows. The command ninefold can take as long as it needs.";
      return card("unsure", "The time ran out", paragraph(advice));
    }
    const heading = `This puzzle has ${status === "none" ? "no solution" : "several solutions"}`;
    const advice =
      "A clue may be misprinted or missing. If some of the clues are really your own digits, enter those under Play.";
    return card(
      "bad",
      heading,
      paragraph(advice),
      button("Check the clues", () => this.open("clues")),
      otherWay,
    );
  }
}

/**
 * @param {Game} game
 * @param {URLSearchParams} [place]
 */
function saveOf(game, place) {
  const save = SavedGame.at(formatGame(game));
  save.notes.practice = place?.get("practice") ?? save.notes.practice;
  return save;
}

/**
 * @param {Game} one
 * @param {Game} other
 */
function isSamePuzzle(one, other) {
  return haveSameRules(one.source, other.source) && `${one.clues}` === `${other.clues}`;
}

/** @param {Game} game */
function firstBlank(game) {
  return Math.max(digitsOf(game).indexOf(0), 0);
}
