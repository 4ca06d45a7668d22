// The puzzles of a file.

/** @import { Puzzle } from "./puzzle.js" */
/** @import { ReadOptions } from "./shapes.js" */

import { Records } from "../engine/engine.js";
import { splitSettings } from "./arguments.js";
import { UnreadableError } from "./errors.js";

/**
 * Each puzzle of a file in any format that the command reads, with the `line` on which it starts.
 *
 * With `errors: "keep"`, a damaged puzzle yields its error and reading goes on. A batch gives that row the status
 * `"unreadable"`. Damage that ends the reading is always thrown.
 * @template {"throw" | "keep"} [E="throw"]
 * @param {string | Uint8Array | ArrayBuffer} content The file itself, and not its name. Bytes may be gzip or UTF-16.
 * @param {ReadOptions & { errors?: E }} [options]
 * @returns {Generator<(Puzzle & { line: number }) | (E extends "keep" ? UnreadableError : never), void>}
 */
export function* read(content, options = {}) {
  const { settings, others } = splitSettings(options);
  const { errors = "throw", ...unknown } = others;
  const [stray] = Object.keys(unknown);
  if (stray) throw new RangeError(`read() has no option \`${stray}\``);
  if (errors !== "throw" && errors !== "keep") throw new RangeError('in `errors`: "throw" or "keep" is needed');

  const records = new Records(bytesOf(content), settings);
  try {
    for (let json = records.take(); json; json = records.take()) {
      const found = JSON.parse(json);
      if (found.error && (found.fatal || errors === "throw")) throw new UnreadableError(found.error);
      yield found.error ? new UnreadableError(found.error) : found;
    }
  } finally {
    records.free();
  }
}

/** @param {string | Uint8Array | ArrayBuffer} content */
function bytesOf(content) {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof Uint8Array) return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new TypeError("read() takes a string, a Uint8Array or an ArrayBuffer");
}
