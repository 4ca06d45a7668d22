// Undo and redo of a text. Only the differences are kept, so a long game takes little room on the device.

const LONGEST_HISTORY = 1000;

/**
 * It keeps so many characters of a text's start and so many of its end, and puts others between them.
 * @typedef {[start: number, end: number, between: string]} Splice
 */

/** @typedef {"past" | "future"} Way */

/**
 * @param {string} from
 * @param {string} to
 * @returns {Splice}
 */
function spliceBetween(from, to) {
  const most = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < most && from[start] === to[start]) start++;
  while (start + end < most && from.at(-1 - end) === to.at(-1 - end)) end++;
  return [start, end, to.slice(start, to.length - end)];
}

/**
 * @param {string} text
 * @param {Splice} splice
 */
function spliced(text, [start, end, between]) {
  return text.slice(0, start) + between + text.slice(text.length - end);
}

export class History {
  /**
   * @param {string} present
   * @param {Splice[]} past The last leads from the present to the text before it.
   * @param {Splice[]} future The last leads from the present to the text after it.
   */
  constructor(present, past = [], future = []) {
    this.present = present;
    this.past = past;
    this.future = future;
  }

  /** The text that undo leads back to in the end. */
  get first() {
    return this.past.reduceRight(spliced, this.present);
  }

  /** @param {string} text */
  push(text) {
    if (text === this.present) return;
    this.past = [...this.past.slice(1 - LONGEST_HISTORY), spliceBetween(text, this.present)];
    this.future = [];
    this.present = text;
  }

  /**
   * The text one step away, if there is one.
   * @param {Way} way
   */
  peek(way) {
    const splice = this[way].at(-1);
    return splice && spliced(this.present, splice);
  }

  /** @param {Way} way */
  go(way) {
    const text = this.peek(way);
    if (text === undefined) return;
    this[way].pop();
    this[way === "past" ? "future" : "past"].push(spliceBetween(text, this.present));
    this.present = text;
  }
}
