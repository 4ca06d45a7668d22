// New puzzles.

/** @import { Generated, Order } from "./shapes.js" */

import { generate as make } from "../engine/engine.js";
import { anySeed, names, request } from "./arguments.js";
import { GaveUpError } from "./errors.js";

const USUAL_SECONDS = 60;
/** The engine knows these by the same names, and would list the others by its own. */
const PLAIN_OPTIONS = ["difficulty", "rating", "technique", "size", "symmetry", "minimal", "typical_clues", "pattern"];
const OTHERS = "variant, box, clues, seed, index, rated and timeout";

/**
 * A new puzzle with exactly one solution. Every other function takes it as it is.
 * @param {Order & { index?: number }} [order] `index` is the place in the seed's sequence.
 * @returns {Generated}
 * @throws {GaveUpError} If no such puzzle turns up in time.
 */
export function generate(order = {}) {
  if (typeof order !== "object") throw new TypeError(`an object is needed, such as { difficulty: "hard" }`);
  const { variant, box, clues, index, seed = anySeed(), rated = false, timeout = USUAL_SECONDS, ...others } = order;
  const stray = Object.keys(others).find((name) => !PLAIN_OPTIONS.includes(name));
  if (stray)
    throw new RangeError(`generate() has no option \`${stray}\`; it has ${[...PLAIN_OPTIONS, OTHERS].join(", ")}`);
  const range = typeof clues === "number" ? [clues, clues] : clues;
  const fields = { variants: names(variant), boxes: box, clues: range, start: index, seed, ...others };
  const made = make(request(fields), rated, timeout);
  if (!made) throw new GaveUpError("no such puzzle turned up in time; ask for less, or raise the timeout");
  const [puzzle, reply] = JSON.parse(made);
  return { ...puzzle, ...reply };
}

/**
 * The puzzles at `count` places of a seed's sequence. Each depends only on the seed, the order and its own index, so
 * workers can share a sequence out by `start`.
 * @param {number} count
 * @param {Order & { start?: number }} [order]
 * @returns {Generated[]}
 */
export function generate_batch(count, { start = 0, seed = anySeed(), ...order } = {}) {
  if (!Number.isInteger(count) || count < 0) throw new RangeError(`the count must be a whole number, not ${count}`);
  return Array.from({ length: count }, (_, nth) => generate({ ...order, seed, index: start + nth }));
}
