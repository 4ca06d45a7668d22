// Options, as the engine takes them.

/** @import { ReadOptions } from "./shapes.js" */

/**
 * The JSON of a request. JSON has no NaN or infinity, and would quietly turn them into the default.
 * @param {object} fields
 * @returns {string}
 */
export function request(fields) {
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value !== "number" || Number.isFinite(value)) continue;
    if (name === "limit" && value === Infinity) return request({ ...fields, limit: 0 });
    throw new RangeError(`in \`${name}\`: ${value} cannot be used`);
  }
  return JSON.stringify(fields);
}

/**
 * One name or several, as a list.
 * @param {string | readonly string[] | undefined} given
 */
export function names(given) {
  return typeof given === "string" ? given.split(",") : given;
}

/**
 * Parts the options that say how to read a puzzle from the others.
 * @template {ReadOptions} O
 * @param {O} options
 */
export function splitSettings(options) {
  if (typeof options !== "object") throw new TypeError(`the options must be an object, not a ${typeof options}`);
  const { variant, constraints, box, regions, symbols, format, skip_scripts, ...others } = options;
  const settings = { variants: names(variant), constraints, boxes: box, regions, symbols, from: format, skip_scripts };
  return { settings: request(settings), others };
}

/** A seed for a caller who gives none. */
export function anySeed() {
  return Math.floor(Math.random() * 2 ** 32);
}
