// A puzzle as it is stored.

/** A puzzle with all its rules, as ninefold stores it. It is plain data, so it can be saved or sent to a worker. */
export interface Puzzle {
  /** The clues on one line. */
  puzzle: string;
  size?: number;
  variants?: string[];
  boxes?: [rows: number, columns: number] | false;
  regions?: string;
  constraints?: Constraint[];
  marks?: string;
  progress?: string;
  candidates?: string[];
  solution?: string;
  title?: string;
  author?: string;
  rules?: string;
  /** A second copy for older programs, and what tells the two apart if one is edited. */
  fpuzzles?: unknown;
  checksums?: { own: string; fpuzzles: string };
}

/** A cage, a line, a dot or any other rule. The manual's page on constraints lists the types and their fields. */
export interface Constraint {
  type: string;
  [field: string]: unknown;
}
