// The request and the reply of each job, as docs/routes.md describes them. The page uses these types too, and the
// package's tests hold them to what the engine really takes and gives.

import type { Constraint, Puzzle } from "./puzzle.js";

export type Status = "unique" | "solved" | "multiple" | "none" | "open" | "gave-up" | "unreadable" | "read";
export type Grade = "easy" | "medium" | "hard" | "expert" | "extreme";

/** The name of a cell, such as `r3c5`. */
export type Cell = string;
/** `r3c5=4` places a digit, and `r1c2-3` strikes a candidate. */
export type Move = string;

interface Techniques {
  /** Use only this technique, or family of techniques. */
  technique?: string;
  /** Techniques or families to switch off, such as `"uniqueness"`. */
  without?: readonly string[];
  /** Also take a puzzle with several solutions, and give only steps that hold in all of them. */
  draft?: boolean;
  /** Add what a page needs to draw each step. */
  illustrated?: boolean;
}

export interface Requests {
  solve: {
    /** Take the first solution, without proof that it is the only one. */
    first?: boolean;
  };
  solutions: {
    /** 1,000 by default, and at most 10,000. */
    limit?: number;
  };
  count: {
    /** A million by default. 0 and `Infinity` lift it. */
    limit?: number;
  };
  estimate: { seed?: number };
  /** A reply whose time ran out has both, and a request goes on from them. */
  candidates: { found?: readonly string[]; possible?: readonly string[] };
  check: {
    /** Also find the redundant clues and constraints. */
    minimal?: boolean;
    /** For a puzzle with no solution, find what conflicts in place of repairs. */
    conflict?: boolean;
    /** Also judge the solution that came with the puzzle. */
    score?: boolean;
  };
  broken: unknown;
  suggest: { seed?: number };
  minimize: {
    /** It fixes the order in which clues and constraints are tried; 0 by default. */
    seed?: number;
    /** Remove together whatever this maps onto one another, such as `"rotate180"`. */
    symmetry?: string;
    keep?: "clues" | "constraints";
  };
  hint: Techniques & {
    /** Give enough steps to cover every move that the technique offers. */
    all?: boolean;
    /** Go on to a placement even if the player has struck candidates. */
    to_digit?: boolean;
    /** Less than `"move"` leaves each step with only its `where`, or with its `technique` too, whatever its type lists. */
    reveal?: "where" | "technique" | "move";
  };
  explain: Techniques;
  rate: {
    /** Stop as soon as the rating is known to be above this. */
    cap?: number;
  };
  study: {
    rules?: readonly string[];
    cell_order?: string;
    value_order?: string;
    seed?: number;
    no_search?: boolean;
    trace?: boolean;
  };
  convert: { to?: string; canonical?: boolean; as_drawings?: boolean };
  prompt: unknown;
  shuffle: { copies?: number; seed?: number };
  print: {
    to: "svg" | "pdf";
    title?: string;
    show?: "solution" | "candidates";
    step?: number;
    marks?: readonly string[];
    paper?: string;
    per_page?: number;
    no_answers?: boolean;
    large_print?: boolean;
    grid_only?: boolean;
    /** Only the server writes PNG. */
    dpi?: number;
  };
  board: unknown;
}

/** A reply that may lack its answer, as for an improper puzzle. */
export type Maybe<A> = { status: Status } & (A | { [Field in keyof A]?: undefined });

export interface Replies {
  solve: Mistakes & { status: Status; solution: string | null };
  solutions: Count & { solutions: string[] };
  count: Count;
  estimate: Maybe<Estimate>;
  candidates: { status: Status; candidates: string[] | null; found?: string[]; possible?: string[] };
  check: Diagnosis;
  broken: { status: Status; broken: Broken[] };
  suggest: { status: Status; suggestions: Suggestion[] };
  minimize: Maybe<{ minimized: Puzzle; removed: Selection; complete: boolean }>;
  hint: Maybe<Hint>;
  explain: Maybe<Explanation>;
  rate: Maybe<Assessment>;
  study: Study;
  convert: { status: Status; text: string; loses_progress: boolean };
  prompt: { status: Status; prompt: string };
  shuffle: { status: Status; copies: { puzzle: string; solution: string | null }[] };
  print: { status: Status; svg?: string; /** In base64. */ pdf?: string; warnings?: string[] };
  board: Board;
}

export interface Count {
  status: Status;
  count: number;
  /** Whether there are no more. */
  exact: boolean;
}

/** About how many solutions there are, with a 95% interval. A number above 1e308 is text, such as `"4.36e308"`. */
export interface Estimate {
  estimate: number | string;
  low: number | string;
  high: number | string;
  /** Whether they were few enough to count. */
  exact: boolean;
}

/** A clue or a constraint to add to a draft, and the solutions that it leaves. */
export interface Suggestion {
  clue: Move | null;
  constraint: Constraint | null;
  text: string;
  solutions: Estimate;
}

/** Some of a puzzle's clues, and some of its constraints by their numbers from 0. */
export interface Selection {
  clues: Cell[];
  constraints: number[];
  constraint_texts: string[];
}

/** Those of a player, if there is progress and one solution to hold it against. */
export interface Mistakes {
  wrong_entries?: Move[];
  wrongly_struck?: Move[];
  mistake_texts?: string[];
}

/** A constraint that cannot be met, and the digits that are to blame. */
export interface Broken {
  text: string;
  cells: Cell[];
}

export interface Diagnosis extends Mistakes {
  status: Status;
  solution: string | null;
  clashes: { digit: string; cells: Cell[]; house: string | null }[];
  clash_texts: string[];
  broken: Broken | null;
  /** The cells in which the solutions differ. */
  differing: Cell[];
  /** Two of several solutions. */
  pair?: string[];
  /** The changes of one cell that make the puzzle proper, the likeliest first. */
  repairs: Move[];
  repair_texts: string[];
  repairs_complete: boolean;
  swaps: Cell[][];
  suspect_constraints?: { constraint: number; text: string }[];
  /** Another number for a constraint, which makes the puzzle proper. */
  corrections?: { constraint: number; corrected: Constraint; text: string }[];
  minimal?: boolean;
  redundant?: Cell[];
  redundant_constraints?: number[];
  redundant_constraint_texts?: string[];
  conflict?: Selection & { complete: boolean };
  answer_score?: { right: boolean; right_cells: number; blank_cells: number };
}

export interface Hint<S = Step> extends Mistakes {
  /** None if the player has made a mistake, the grid is full, or no technique applies. */
  steps: S[];
  finished?: boolean;
  candidates?: string[];
}

export interface Explanation<S = Step> {
  start: "clues" | "progress";
  steps: S[];
  summary: { technique: string; count: number }[];
  ending: "solved" | "no-step" | "out-of-time";
  progress?: string;
  candidates?: string[];
}

export interface Step extends Partial<Illustration> {
  technique: string;
  /** Where to look. */
  where: string;
  placements: Move[];
  eliminations: Move[];
  text: string;
  /** Short sentences that lead to `text`. */
  reasons: string[];
  chains: string[];
  pattern: {
    houses: string[];
    cells: Cell[];
    digits: string[];
    parts: { role: string; candidates: string[] }[];
    chains: { from: string[]; to: string[]; kind: string; house: string | null }[][];
    constraint: number | null;
    total: number | null;
    reasons: Reason[];
  };
}

export interface Reason {
  kind: "assumption" | "deduction" | "contradiction" | "conclusion";
  depth: number;
  placements: Move[];
  eliminations: Move[];
  cells: Cell[];
  houses: string[];
  constraints: number[];
}

/** What `illustrated` adds to a step. */
export interface Illustration {
  title: string;
  single: boolean;
  moves: string;
  where_cells: Cell[];
  house_cells: Record<string, Cell[]>;
  drawing: { shading: Shape[]; overlay: Shape[]; branches: Shape[][]; key: { label: string; shapes: Shape[] }[] };
}

/** Above the cap, the ratings are `null` and `above` is the cap. */
export interface Assessment {
  er: number | null;
  ep: number | null;
  ed: number | null;
  grade: Grade | null;
  technique: string | null;
  /** Whether it is on the scale of Sudoku Explainer. */
  comparable: boolean;
  above?: number;
}

export interface Study {
  status: Status;
  solution: string | null;
  guesses: number;
  backtracks: number;
  /** One more than the most guesses that were in force at once. */
  depth: number;
  eliminations: Record<string, number>;
  candidates?: string[];
  open_cells?: number;
  search_space?: string;
  trace?: TraceEvent[];
  trace_length?: number;
}

export interface TraceEvent {
  event: "clue" | "placement" | "elimination" | "guess" | "contradiction" | "backtrack";
  depth: number;
  text: string;
  cell?: Cell;
  digit?: string;
  technique?: string;
  peer?: Cell;
  options?: string;
  house?: string;
  constraint?: number;
}

/** What a page needs to show and edit a puzzle. */
export interface Board {
  status: Status;
  cells: Cell[];
  symbols: string[];
  clues: string;
  marks: string[] | null;
  peers: number[][];
  variants: string[];
  constraints: { index: number; text: string; cells: Cell[] }[];
  rules: string[];
  definition: Record<string, unknown>;
  title: string | null;
  author: string | null;
  ruleset: string | null;
  /** The rules in words that it gets if its setter has written none. */
  wording: string;
  inferred: string[];
  ignored: string[];
  drawing: {
    origin: Point;
    size: Point;
    shading: Shape[];
    lines: Shape[];
    dots: Shape[];
    digit_size: number;
    candidate_size: number;
    candidate_offsets: Point[];
  };
}

export type Point = [x: number, y: number];

export interface Stroke {
  colour: string;
  width: number;
  dash: number;
  round: boolean;
}

export type Shape =
  | { kind: "path"; points: Point[]; closed: boolean; fill: string | null; stroke: Stroke | null }
  | { kind: "circle"; centre: Point; radius: number; fill: string | null; stroke: Stroke | null }
  | { kind: "text"; text: string; at: Point; anchor: string; size: number; bold: boolean; fill: string };
