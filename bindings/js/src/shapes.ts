// The shapes in which puzzles are given and returned.

import type { Assessment, Grade, Requests, Status } from "./jobs.js";
import type { Constraint, Puzzle } from "./puzzle.js";

/** A digit, or a blank: 0, `null`, NaN or `"."`. */
export type Value = number | string | null;

export type NumberArray =
  | Uint8Array
  | Uint8ClampedArray
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | Float32Array
  | Float64Array;

/** Text in any format that the command reads, the cells in one list or in rows, or a puzzle with its rules. */
export type PuzzleLike = string | readonly Value[] | readonly (readonly Value[])[] | NumberArray | Puzzle;

/** A grid in the shape of the puzzle `P`. Text and a `Puzzle` give one line. */
export type Shaped<P> = P extends NumberArray
  ? Uint8Array
  : P extends readonly (readonly Value[])[]
    ? number[][]
    : P extends readonly Value[]
      ? number[]
      : string;

/** What a puzzle's own text does not say. */
export interface ReadOptions {
  /** Further rules, such as `"diagonal"`. */
  variant?: string | readonly string[];
  constraints?: readonly Constraint[];
  box?: readonly [rows: number, columns: number];
  /** A map of jigsaw regions. */
  regions?: string;
  /** The symbols in order, such as `"0-9A-F"`. */
  symbols?: string;
  format?: string;
  /** Go on without SudokuMaker's scripts. */
  skip_scripts?: boolean;
}

/** What every job on a puzzle takes. */
export interface PuzzleOptions extends ReadOptions {
  /** The grid with a player's digits. */
  progress?: PuzzleLike;
  /** Give up after so many seconds. */
  timeout?: number;
}

/** The options of a job. */
export type Options<J extends keyof Requests> = PuzzleOptions & Requests[J];

/** The cells of many puzzles one after the other in a typed array, or single puzzles in any iterable. */
export type Batch = NumberArray | Iterable<PuzzleLike>;

export interface BatchOptions extends ReadOptions {
  /** The cells of each puzzle in a typed array; 81 by default. */
  cells?: number;
  /** Give up on a puzzle after so many seconds. */
  timeout?: number;
}

/** The grids for the batch `B`. A row that has none is zeros, or `null`. */
export type Grids<B> = B extends NumberArray ? Uint8Array : (string | null)[];

/** What the result of every batch has, in the order of its rows. */
export interface Rows {
  status: Status[];
  /** What is wrong with each row whose status is `"unreadable"`. */
  errors: Map<number, string>;
}

export interface Rated extends Rows {
  /** It is NaN for a row with no rating, and infinite above the cap. */
  er: Float64Array;
  ep: Float64Array;
  ed: Float64Array;
  grade: (Grade | null)[];
  technique: (string | null)[];
}

/** What can be asked of a new puzzle. */
export interface Order {
  difficulty?: Grade;
  /** In place of a difficulty. */
  rating?: readonly [lowest: number, highest: number];
  /** One that the explanation must use. */
  technique?: string;
  /** The number of digits, from 4 to 25; 9 by default. */
  size?: number;
  /** Further rules, such as `"diagonal"`, `"jigsaw"`, `"killer"`, `"thermometer"` or `"kropki"`. */
  variant?: string | readonly string[];
  box?: readonly [rows: number, columns: number];
  /** Of the clues: `"rotate180"` by default, `"none"`, `"mirror"` and the command's others. */
  symmetry?: string;
  /** Whether every single clue must be needed. */
  minimal?: boolean;
  /** As many clues as suit the difficulty, so that easier puzzles have more. */
  typical_clues?: boolean;
  clues?: number | readonly [least: number, most: number];
  /** A grid whose filled cells get the clues. */
  pattern?: string;
  /** It names the same puzzles as it does for the command, on any machine. It is drawn at random by default. */
  seed?: number;
  /** Rate the puzzle even if no difficulty is asked for. */
  rated?: boolean;
  /** Give up when so many seconds have brought no puzzle; 60 by default. */
  timeout?: number;
}

export interface Generated extends Puzzle, Assessment {
  status: Status;
  solution: string;
  clue_count: number;
  seed: number;
  index: number;
}
