// Jigsaw regions, which are drawn one at a time.

const NONE = ".";
const LABELS = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/** It stands among the types of constraint, as a tool. */
export const REGIONS = {
  type: "regions",
  name: "jigsaw region",
  shape: "group",
  fields: [],
  rule: "A region needs as many cells as there are digits. It takes the place of the boxes or regions that it overlaps.",
  example: { type: "regions" },
};

/**
 * A label for each cell.
 * @param {import("./draft.js").Draft} draft
 */
export function regionMap({ size, boxes, regions }) {
  if (regions) return [...regions];
  const usualRows = [...Array(Math.floor(Math.sqrt(size)) + 1).keys()].findLast((rows) => size % rows === 0) ?? 1;
  const [rows, columns] = boxes === false ? [1, size] : (boxes ?? [usualRows, size / usualRows]);
  const box = (/** @type {number} */ row, /** @type {number} */ column) =>
    row - (row % rows) + Math.floor(column / columns);
  return [...Array(size * size).keys()].map((cell) =>
    rows === 1 ? NONE : LABELS[box(Math.floor(cell / size), cell % size)],
  );
}

/**
 * The cells that are in no region.
 * @param {string[]} map
 */
export function cellsLeft(map) {
  return [...map.keys()].filter((cell) => map[cell] === NONE);
}

/**
 * The draft's fields with one more region. When only one is missing, the cells that are left make it.
 * @param {import("./draft.js").Draft} draft
 * @param {number[]} cells
 */
export function withRegion(draft, cells) {
  const before = regionMap(draft);
  const overlapped = new Set(cells.map((cell) => before[cell]));
  const map = before.map((label) => (overlapped.has(label) ? NONE : label));
  const add = (/** @type {number[]} */ region) => {
    const label = [...LABELS].find((each) => !map.includes(each)) ?? NONE;
    for (const cell of region) map[cell] = label;
  };
  add(cells);
  if (cellsLeft(map).length === draft.size) add(cellsLeft(map));
  return { regions: map.join(""), boxes: undefined };
}
