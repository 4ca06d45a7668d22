// The games on the device, each under a key of its own so that tabs do not overwrite each other's.

import { History } from "./history.js";
import { store, stored, storedKeys } from "./storage.js";
import { tell } from "./toast.js";

const PREFIX = "ninefold game ";
const VERSION = 1;
const MOST_GAMES = 50;

/**
 * What is kept of a game besides its history.
 * @typedef {object} Notes
 * @property {string} name Its title, or else its size and kind.
 * @property {string} mode
 * @property {number} blanks The cells that are still to be filled.
 * @property {number} constraints How many cages, lines and marks it has.
 * @property {number} seconds The time spent in Play.
 * @property {boolean} solved
 * @property {string} grade Empty until it is known.
 * @property {string} practice The technique that is practised, if one is.
 * @property {number} seen When it was last open, in milliseconds since 1970.
 */

/** @type {Notes} */
const NO_NOTES = {
  name: "",
  mode: "play",
  blanks: 0,
  constraints: 0,
  seconds: 0,
  solved: false,
  grade: "",
  practice: "",
  seen: 0,
};

let hasWarned = false;

const newKey = () => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

export class SavedGame {
  /** @type {string | undefined} The position that the device had when this tab last read or wrote it. */
  #onDevice;

  /**
   * @param {History} history Its texts are the game's addresses.
   * @param {Partial<Notes>} notes
   */
  constructor(history, notes = {}, key = newKey()) {
    this.history = history;
    this.notes = { ...NO_NOTES, ...notes };
    this.key = key;
  }

  /** All that are on the device, the latest first. */
  static recent() {
    const games = storedKeys(PREFIX).flatMap((key) => SavedGame.#read(key) ?? []);
    return games.sort((a, b) => b.notes.seen - a.notes.seen);
  }

  /**
   * The game that stands at this position, with its undo, or else a new one.
   * @param {string} address
   */
  static at(address) {
    return SavedGame.recent().find(({ history }) => history.present === address) ?? new SavedGame(new History(address));
  }

  /**
   * What a later version has written, or what is damaged, is passed over and left as it is.
   * @param {string} key
   */
  static #read(key) {
    try {
      const { version, present, past, future, notes } = JSON.parse(stored(key) ?? "");
      if (version !== VERSION || typeof present !== "string" || ![...past, ...future].every(Array.isArray)) return;
      const game = new SavedGame(new History(present, past, future), notes, key);
      game.#onDevice = present;
      return game;
    } catch {
      return undefined;
    }
  }

  /** Nobody has played it or worked on it. */
  get isUntouched() {
    return !this.history.past.length && !this.history.future.length;
  }

  write() {
    const { present, past, future } = this.history;
    const other = SavedGame.#read(this.key);
    if (other && other.history.present !== this.#onDevice) {
      // Another tab has gone on with the game. If this one does too, it becomes a game of its own.
      if (present === this.#onDevice) return;
      this.key = newKey();
    }
    if (!stored(this.key)) {
      // Positions for practice come by the dozen, and would crowd the games out.
      if (this.notes.practice) for (const game of SavedGame.recent()) if (game.notes.practice) game.remove();
      while (storedKeys(PREFIX).length >= MOST_GAMES && this.#makeRoom());
    }

    this.notes.seen = Date.now();
    const text = JSON.stringify({ version: VERSION, present, past, future, notes: this.notes });
    // A full device may cost games that are over or were never begun, but none that is under way.
    while (!store(this.key, text)) {
      if (this.#makeRoom(true)) continue;
      if (!hasWarned) tell("This browser does not let the game be saved. Copy its link to keep it.");
      hasWarned = true;
      return;
    }
    this.#onDevice = present;
  }

  remove() {
    store(this.key, null);
  }

  /** Removes the oldest other game, and a finished or untouched one before any that is under way. */
  #makeRoom(sparesUnfinished = false) {
    const others = SavedGame.recent().filter(({ key }) => key !== this.key);
    const idle = others.findLast((game) => game.isUntouched || (game.notes.solved && game.notes.mode !== "set"));
    const oldest = idle ?? (sparesUnfinished ? undefined : others.at(-1));
    return oldest !== undefined && store(oldest.key, null);
  }
}
