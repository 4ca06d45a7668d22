// The replies of the server, as docs/routes.md describes them, and the shapes that the page's modules share.

type Point = [number, number];

interface Stroke {
  colour: string;
  width: number;
  dash: number;
  round: boolean;
}

type Shape =
  | { kind: "path"; points: Point[]; closed: boolean; fill: string | null; stroke: Stroke | null }
  | { kind: "circle"; centre: Point; radius: number; fill: string | null; stroke: Stroke | null }
  | { kind: "text"; text: string; at: Point; anchor: string; size: number; bold: boolean; fill: string };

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

interface BoardReply {
  cells: string[];
  symbols: string[];
  clues: string;
  marks: string[] | null;
  peers: number[][];
  variants: string[];
  constraints: { index: number; text: string; cells: string[] }[];
  rules: string[];
  title: string | null;
  author: string | null;
  ruleset: string | null;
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

interface Reason {
  kind: "assumption" | "deduction" | "contradiction" | "conclusion";
  depth: number;
  placements: string[];
  eliminations: string[];
  cells: string[];
  houses: string[];
}

interface Drawing {
  shading: Shape[];
  overlay: Shape[];
}

interface Step {
  technique: string;
  title: string;
  single: boolean;
  placements: string[];
  eliminations: string[];
  moves: string;
  text: string;
  reasons: string[];
  chains: string[];
  pattern: { reasons: Reason[] };
  where: string;
  where_cells: string[];
  house_cells: Record<string, string[]>;
  drawing: Drawing & { branches: Shape[][]; key: { label: string; shapes: Shape[] }[] };
}

type Status = "unique" | "multiple" | "none" | "solved" | "gave-up";

interface MistakeFields {
  wrong_entries?: string[];
  wrongly_struck?: string[];
  mistake_texts?: string[];
}

interface CheckReply {
  status: Status;
  clash_texts: string[];
  broken: { text: string; cells: string[] } | null;
  differing: string[];
  repairs: string[];
  repair_texts: string[];
  repairs_complete: boolean;
  suspect_constraints?: { constraint: number; text: string }[];
}

interface Explanation {
  steps: Step[];
  ending: "solved" | "no-step" | "out-of-time";
  start: "clues" | "progress";
  progress: string;
  candidates: string[];
}

interface Rating {
  status: Status;
  er?: number;
  grade?: string;
  comparable?: boolean;
}

interface SearchEvent {
  event: "placement" | "guess" | "elimination" | "contradiction" | "backtrack";
  moves: string[];
  cells: string[];
  text: string;
}

interface StudyReply {
  status: Status;
  guesses: number;
  forced: number;
  dead_ends: number;
  candidates: string[];
  events: SearchEvent[];
  event_count: number;
}

interface Listed {
  game: GameFields;
  line: number;
  title: string | null;
  size: number;
  clue_count: number;
}

interface Replies {
  read: { puzzles: Listed[]; errors: string[]; complete: boolean };
  generate: Rating & { game?: GameFields };
  print: { svg?: string; pdf?: string };
  board: BoardReply;
  solve: MistakeFields & { status: Status; solution: string | null };
  check: CheckReply;
  hint: MistakeFields & { status: Status; steps?: Step[]; candidates?: string[]; finished?: boolean };
  explain: { status: Status } & (Explanation | { steps?: undefined });
  rate: Rating;
  study: StudyReply;
}

/** By cell, in reading order. A digit counts from 1, with 0 for none, and a set of digits has a bit for each. */
interface Position {
  digits: number[];
  candidates: number[];
}

type DigitKind = "clue" | "entry" | "solution" | "hint" | "forced" | "guess";
type Flag = "clash" | "wrong" | "differs" | "look" | "house" | "meant" | "assumed" | "recent" | "dead-end";

/** What the board shows. */
interface View extends Position {
  kinds: DigitKind[];
  flags?: Map<number, Flag>;
  /** The candidates that are crossed out. */
  struck?: number[];
  drawing?: Drawing;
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
  /** A digit for the selected cell, or 0 to erase it. Only modes that have this let cells be selected. */
  enter?(digit: number, isPencil: boolean): void;
  /** Returns whether the key was its own. */
  key?(key: string): boolean;
}
