// The values of a constraint's fields: what they start as, and how they are typed.

import { parseJson } from "../api.js";
import { holdsSpots } from "./shapes.js";

/**
 * How deep the lists of each kind of field are. Spaces part the items of a list, and commas the lists of a list. Any
 * other kind is text, or else JSON.
 * @type {Record<string, number | undefined>}
 */
const DEPTHS = {
  cell: 0,
  number: 0,
  "signed-number": 0,
  digit: 0,
  cells: 1,
  "two-cells": 1,
  digits: 1,
  "signed-numbers": 1,
  marks: 1,
  "cell-groups": 2,
  "digit-groups": 2,
  "digit-counts": 2,
  "digit-pairs": 2,
  shifts: 2,
};

const TEXTS = ["text", "pattern"];

/** @param {Field} field */
export function isJson({ kind }) {
  return DEPTHS[kind] === undefined && !TEXTS.includes(kind);
}

/**
 * @param {Field} field
 * @param {any} value
 * @returns {string}
 */
export function formatField(field, value) {
  if (value === undefined) return "";
  if (isJson(field)) return JSON.stringify(value);
  const lists = DEPTHS[field.kind] === 2 ? value : [[value].flat()];
  return lists.map((/** @type {unknown[]} */ list) => list.join(" ")).join(", ");
}

/**
 * What is wrong is passed on as it is, so that the engine refuses it and says why.
 * @param {Field} field
 * @param {string} text
 * @returns {unknown}
 */
export function parseField(field, text) {
  const depth = DEPTHS[field.kind];
  if (!text.trim()) return undefined;
  if (TEXTS.includes(field.kind)) return text.trim();
  if (depth === undefined) return parseJson(text);
  const item = (/** @type {string} */ word) => (/^[-+]?\d+$/.test(word) ? Number(word) : word.toLowerCase());
  const list = (/** @type {string} */ words) => (words.match(/[^\s,;]+/g) ?? []).map(item);
  if (depth === 2)
    return text
      .split(/[,;\n]/)
      .map(list)
      .filter((items) => items.length);
  return depth ? list(text) : item(text.trim());
}

/**
 * The values that a new constraint needs: those of the type's example, without digits that the grid does not have.
 * @param {ConstraintType} type
 * @param {number} size
 * @returns {Constraint}
 */
export function firstValues({ type, fields, example }, size) {
  const fits = (/** @type {number} */ digit) => digit <= size;
  const fitted = (/** @type {Field} */ { name, kind }) => {
    const value = example[name];
    if (kind === "digits") return value.filter(fits);
    if (kind !== "digit-groups") return value;
    return value
      .map((/** @type {number[]} */ group) => group.filter(fits))
      .filter((/** @type {number[]} */ group) => group.length);
  };
  const needed = fields.filter((field) => !field.optional && !holdsSpots(field));
  return { type, ...Object.fromEntries(needed.map((field) => [field.name, fitted(field)])) };
}

/**
 * The field that the figures of the keyboard and the keypad go into.
 * @param {ConstraintType} type
 */
export function typedField({ fields }) {
  return fields.find(({ kind }) => ["number", "signed-number", "digit", "digits"].includes(kind));
}

/**
 * @param {Field} field
 * @param {string} figures
 */
export function valueOfFigures({ kind }, figures) {
  if (!figures) return undefined;
  return kind === "digits" ? [...figures].map(Number) : Number(figures);
}

/**
 * Whether a constraint on so many cells could have this value. If not, the last figure is meant to replace the others.
 * @param {Field} field
 * @param {string} figures
 * @param {number} cells
 * @param {number} size
 */
export function isWithinReach({ kind }, figures, cells, size) {
  const MOST_FIGURES = 4;
  if (kind === "number") return Number(figures) <= cells * size;
  return kind === "digit" ? Number(figures) <= size : figures.length <= MOST_FIGURES;
}
