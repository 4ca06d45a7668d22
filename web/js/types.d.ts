// The engine's replies as the page gets them, and the shapes that its modules share.

type Point = import("../../bindings/js/src/jobs.js").Point;
type Shape = import("../../bindings/js/src/jobs.js").Shape;
type Status = import("../../bindings/js/src/jobs.js").Status;
type Reason = import("../../bindings/js/src/jobs.js").Reason;
type MistakeFields = import("../../bindings/js/src/jobs.js").Mistakes;
type Maybe<A> = import("../../bindings/js/src/jobs.js").Maybe<A>;
type JobReplies = import("../../bindings/js/src/jobs.js").Replies;
type BoardReply = JobReplies["board"];
type CheckReply = JobReplies["check"];
type Rating = JobReplies["rate"];
type Estimate = import("../../bindings/js/src/jobs.js").Estimate;
type Suggestion = import("../../bindings/js/src/jobs.js").Suggestion;

/** As docs/constraints.md describes it. Its type says which fields it has. */
type Constraint = { type: string } & Record<string, any>;

interface Field {
  name: string;
  kind: string;
  optional: boolean;
}

interface ConstraintType {
  type: string;
  name: string;
  shape: string;
  fields: Field[];
  rule: string;
  look?: { kind: string; ends?: string };
  example: Constraint;
}

/** The routes illustrate their steps. */
type Step = Required<import("../../bindings/js/src/jobs.js").Step>;
type Explanation = Required<import("../../bindings/js/src/jobs.js").Explanation<Step>>;
type HintReply = Maybe<import("../../bindings/js/src/jobs.js").Hint<Step>>;

/** What names a puzzle, and a player's progress, in a request. */
interface GameFields {
  puzzle: string;
  variants?: string[];
  /** A list as docs/constraints.md describes it. The page only passes it on. */
  constraints?: unknown;
  symbols?: string | null;
  clues?: string | null;
  progress?: string | null;
  candidates?: string[] | null;
}

/** All that an address holds of a game. `Game` in game.js says what the further fields are. */
interface GameState extends GameFields {
  marks?: string[] | null;
  kept?: string[] | null;
}

interface SearchEvent {
  event: "placement" | "guess" | "elimination" | "contradiction" | "backtrack";
  moves: string[];
  cells: string[];
  text: string;
}

type StudyReply = JobReplies["study"] & { candidates: string[]; events: SearchEvent[]; event_count: number };

interface Listed {
  game: GameFields;
  line: number;
  title: string | null;
  size: number;
  clue_count: number;
}

/** A grid in a picture. */
interface Sighting {
  puzzle: string;
  clues: string;
  progress: string;
  doubtful: string[];
  /** Where its lines cross, in pixels, row by row. */
  crossings: Point[][];
  has_drawings: boolean;
}

interface Replies extends Omit<JobReplies, "hint" | "explain"> {
  read: { puzzles: Listed[]; errors: string[]; complete: boolean };
  photo: { grids: Sighting[]; failure: string | null };
  generate: Rating & { game?: GameFields };
  catalogue: { constraints: ConstraintType[]; variants: string[] };
  hint: HintReply;
  explain: Maybe<Explanation>;
  study: StudyReply;
}

/** By cell, in reading order. A digit counts from 1, with 0 for none, and a set of digits has a bit for each. */
interface Position {
  digits: number[];
  candidates: number[];
}

type DigitKind = "clue" | "entry" | "solution" | "hint" | "forced" | "guess";
type Flag = "clash" | "wrong" | "differs" | "look" | "house" | "meant" | "assumed" | "recent" | "dead-end";

interface Drawing {
  shading: Shape[];
  overlay: Shape[];
}

/** What the board shows. */
interface View extends Position {
  kinds: DigitKind[];
  flags?: Map<number, Flag>;
  /** The candidates that are crossed out. */
  struck?: number[];
  /** The candidates that a digit on the board rules out. */
  refuted?: number[];
  drawing?: Drawing;
  /** The cells that a zoomed board must keep in view. */
  subject?: number[];
  /** Whether there is room all around the grid, for clues that are yet to be put there. */
  hasRim?: boolean;
}

/** One tab of the page. */
interface Mode {
  /** It has been opened, or the game has changed. `place` is what `place()` gave when the address was written. */
  refresh(place?: URLSearchParams): void;
  /** Stops all its work. */
  close(): void;
  view(): View;
  /** Where it stands, for the address. */
  place?(): Record<string, string>;
  /**
   * A digit for the selected cell, or 0 for none. Only modes that have this let cells be selected. If `mayGrow`, a
   * further figure may yet make it a larger number.
   */
  enter?(digit: number, manner: { isPencil?: boolean; mayGrow?: boolean }): void;
  /** What Backspace and the button Erase do. */
  takeBack?(): void;
  /** Returns whether the key was its own. With Shift, an arrow comes as `Shift+ArrowUp`. */
  key?(key: string): boolean;
  /** Whether the keypad is to have the figures from 0 to 9, which go to `key`, in place of the digits. */
  takesFigures?(): boolean;
  /** It ends when the mode's changes have reached the game, if some have not. */
  pending?(): Promise<void> | undefined;
}
