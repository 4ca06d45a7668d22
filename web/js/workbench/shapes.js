// How each shape of constraint is drawn. A *stroke* is a list of spots, and a constraint is one stroke or several.
//
// The engine's catalogue gives each type of constraint a shape and a list of fields. Nothing here knows a type.

/**
 * @typedef {object} Manner
 * @property {string} family Its heading among the tools.
 * @property {string} advice
 * @property {number} [least] The spots that a stroke needs; 1 by default.
 * @property {number} [most] With so many spots a stroke ends by itself.
 * @property {number} [strokes] 1 by default.
 * @property {boolean} [isOrdered]
 * @property {boolean} [startsOnRim]
 * @property {boolean} [isExclusive] A new constraint takes the place of another on the same spots.
 */

const GROUP = { family: "Cages and groups", advice: "Drag over its cells, or tap them one by one." };
const LINE = {
  family: "Lines",
  advice: "Drag along it from its start, or tap its cells in turn.",
  least: 2,
  isOrdered: true,
};
const OUTSIDE = { family: "Outside the grid", startsOnRim: true, isOrdered: true, isExclusive: true };

/** @type {Record<string, Manner>} */
const MANNERS = {
  group: GROUP,
  weighted: GROUP,
  copies: { ...GROUP, advice: "Drag over the first shape, and then over its copy in the same order.", strokes: 2 },
  groups: { ...GROUP, advice: "Drag over each group, and then press Done.", strokes: Infinity },
  line: LINE,
  arrow: LINE,
  pair: {
    ...LINE,
    family: "Between two cells",
    advice: "Tap an edge, or drag from one cell to the other.",
    most: 2,
    isExclusive: true,
  },
  cell: { family: "In one cell", advice: "Tap a cell.", most: 1 },
  outside: { ...OUTSIDE, advice: "Tap beside a row or a column.", most: 1 },
  diagonal: { ...OUTSIDE, advice: "Drag from outside the grid to the first cell of the diagonal.", least: 2, most: 2 },
  members: { family: "Made of other rules", advice: "Tap each constraint that belongs to it, and then press Done." },
  global: { family: "For the whole grid", advice: "It has no place of its own.", most: 0 },
};

export const FAMILIES = [...new Set(Object.values(MANNERS).map(({ family }) => family))];

/** @param {ConstraintType} type */
export function mannerOf({ shape }) {
  return MANNERS[shape] ?? GROUP;
}

/** @param {Field} field */
export function holdsSpots({ kind }) {
  return ["cell", "two-cells", "cells", "cell-groups"].includes(kind);
}

/**
 * The fields that say where a constraint stands.
 * @param {ConstraintType} type
 * @param {string[][]} strokes
 * @param {Constraint} [before] The constraint that is drawn anew.
 * @returns {Record<string, unknown>}
 */
export function placeFields({ shape, fields }, strokes, before) {
  const [first] = strokes;
  if (shape === "arrow") return { bulb: before?.bulb.includes(first[0]) ? before.bulb : [first[0]], line: first };
  const valueOf = (/** @type {Field} */ { kind }, /** @type {number} */ nth) =>
    kind === "cell" ? first[nth] : kind === "cell-groups" ? strokes : strokes[nth];
  const placed = fields.filter(holdsSpots).map((field, nth) => [field.name, valueOf(field, nth)]);
  // Weights belong to the cells as they were.
  return { ...Object.fromEntries(placed), ...(shape === "weighted" && { weights: undefined }) };
}

/**
 * The strokes that would draw a constraint.
 * @param {ConstraintType} type
 * @param {Constraint} constraint
 * @returns {string[][]}
 */
export function strokesOf({ shape, fields }, constraint) {
  if (shape === "arrow") return [constraint.line];
  const own = fields.filter(holdsSpots);
  if (own[0]?.kind === "cell") return [own.map(({ name }) => constraint[name])];
  return own.flatMap(({ name, kind }) => (kind === "cell-groups" ? constraint[name] : [constraint[name]]));
}
