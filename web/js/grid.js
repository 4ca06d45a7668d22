// Cells, digits and moves, between the engine's text and the page's numbers.

const STANDARD_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/** @param {string} line */
export function parseDigits(line) {
  return [...line].map((symbol) => Math.max(STANDARD_SYMBOLS.indexOf(symbol), 0));
}

/** @param {number[]} digits */
export function formatDigits(digits) {
  return digits.map((digit) => STANDARD_SYMBOLS[digit]).join("");
}

/** @param {number} digit */
export function bit(digit) {
  return 1 << digit;
}

/** @param {number} set */
export function digitsIn(set) {
  return [...Array(STANDARD_SYMBOLS.length).keys()].filter((digit) => digit && set & bit(digit));
}

/** @param {string} group */
export function parseSet(group) {
  return parseDigits(group).reduce((set, digit) => (digit ? set | bit(digit) : set), 0);
}

/** @param {number} set */
export function formatSet(set) {
  return formatDigits(digitsIn(set));
}

/** @param {string} name Such as `r3c5`. */
export function rowAndColumn(name) {
  const [row = 0, column = 0] = name.slice(1).split("c").map(Number);
  return { row, column };
}

/** @param {Position} position */
export function copyOf(position) {
  return { digits: [...position.digits], candidates: [...position.candidates] };
}

/** The cells of a puzzle, and which of them must differ. */
export class Layout {
  /** @param {BoardReply} board */
  constructor(board) {
    this.board = board;
    this.size = board.symbols.length;
    this.allDigits = bit(this.size + 1) - bit(1);
    /** Whether it has a rule that is more than cells that must differ. */
    this.hasConstraints = Array.isArray(board.definition.constraints);
    this.cells = board.cells.map((name) => ({ name, ...rowAndColumn(name) }));
    this.span = this.cells.at(-1)?.row ?? 0;
    this.indices = new Map(board.cells.map((name, cell) => [name, cell]));
    /** The puzzle's own pencil marks, by cell, or 0 where it has none. */
    this.ownMarks = board.cells.map((_, cell) => {
      const group = board.marks?.[cell] ?? "";
      return group.length > 1 && group.length < this.size ? parseSet(group) : 0;
    });
  }

  /** @param {string} name */
  cellNamed(name) {
    return this.indices.get(name) ?? -1;
  }

  /** @param {string[]} names */
  cellsNamed(names) {
    return names.map((name) => this.cellNamed(name));
  }

  /** @param {number} digit */
  symbol(digit) {
    return this.board.symbols[digit - 1] ?? "";
  }

  /** @param {number} cell */
  peers(cell) {
    return this.board.peers[cell] ?? [];
  }

  /** @param {string} text `r3c5=4`, `r1c2-3` or `r2c2=.` */
  move(text) {
    const [digit = 0] = parseDigits(text.slice(-1));
    return { cell: this.cellNamed(text.slice(0, -2)), digit, isPlacement: text.at(-2) === "=" };
  }

  /**
   * Places a digit and strikes it from the peers.
   * @param {Position} position
   * @param {number} cell
   * @param {number} digit
   */
  place(position, cell, digit) {
    position.digits[cell] = digit;
    position.candidates[cell] = 0;
    for (const peer of this.peers(cell)) position.candidates[peer] &= ~bit(digit);
  }

  /**
   * @param {Position} position
   * @param {string[]} moves
   */
  apply(position, moves) {
    for (const { cell, digit, isPlacement } of moves.map((text) => this.move(text))) {
      if (isPlacement) this.place(position, cell, digit);
      else position.candidates[cell] &= ~bit(digit);
    }
  }

  /**
   * What each blank may hold, as far as its peers tell.
   * @param {number[]} digits
   */
  candidates(digits) {
    const all = this.allDigits;
    const unseen = (/** @type {number} */ cell) =>
      this.peers(cell).reduce((set, peer) => set & ~bit(digits[peer]), all);
    return digits.map((digit, cell) => (digit ? 0 : unseen(cell) & (this.ownMarks[cell] || all)));
  }

  /**
   * The cells whose digit a peer has too.
   * @param {number[]} digits
   */
  clashes(digits) {
    return [...digits.keys()].filter(
      (cell) => digits[cell] && this.peers(cell).some((peer) => digits[peer] === digits[cell]),
    );
  }
}

/**
 * @param {number[]} cells
 * @param {Flag} flag
 * @returns {[number, Flag][]}
 */
export function flagged(cells, flag) {
  return cells.map((cell) => [cell, flag]);
}

/**
 * @param {number[]} clues
 * @param {DigitKind} others
 * @returns {DigitKind[]}
 */
export function kindsOf(clues, others) {
  return clues.map((clue) => (clue ? "clue" : others));
}
