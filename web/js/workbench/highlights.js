// Highlights, which point out clues and constraints. They lie under the drawing, and so hide no number.

import { centreOf, spotAt } from "./spots.js";

/** These are for white paper, as all the colours of a scene are. */
export const [CHOSEN, CONFLICTING, REDUNDANT] = ["#b3cfff", "#ffb3ad", "#ffe2a8"];

/**
 * @param {Point} centre
 * @param {number} radius
 * @param {string} fill
 * @returns {Shape}
 */
export function disc(centre, radius, fill) {
  return { kind: "circle", centre, radius, fill, stroke: null };
}

/**
 * @param {Point} centre
 * @param {string} fill
 * @returns {Shape}
 */
function square([x, y], fill) {
  const corner = (/** @type {number} */ right, /** @type {number} */ down) =>
    /** @type {Point} */ ([x + right / 2, y + down / 2]);
  return {
    kind: "path",
    points: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
    closed: true,
    fill,
    stroke: null,
  };
}

/**
 * @param {string[][]} strokes
 * @param {import("./shapes.js").Manner} manner
 * @param {string} colour
 * @returns {Shape[]}
 */
export function highlight(strokes, { isOrdered, most, startsOnRim }, colour) {
  return strokes.flatMap((stroke) => {
    const points = stroke.map(centreOf);
    if (!isOrdered || !points.length) return points.map((point) => square(point, colour));
    const [[x, y], [nextX, nextY] = [Infinity, Infinity]] = points;
    const isEdge = most === 2 && !startsOnRim && Math.hypot(nextX - x, nextY - y) === 1;
    if (isEdge) return [disc([(x + nextX) / 2, (y + nextY) / 2], 0.32, colour)];
    const band = { colour, width: 0.52, dash: 0, round: true };
    return [disc([x, y], 0.48, colour), { kind: "path", points, closed: false, fill: null, stroke: band }];
  });
}

/**
 * A ring for each spot around the grid that a tool can use.
 * @param {number} span
 * @param {boolean} hasCorners
 * @returns {Shape[]}
 */
export function rim(span, hasCorners) {
  const lines = [...Array(span + 2).keys()];
  const outside = (/** @type {number} */ line) => Number(line === 0 || line > span);
  const isShown = (/** @type {number} */ sides) => sides === 1 || (hasCorners && sides === 2);
  const spots = lines.flatMap((row) =>
    lines.filter((column) => isShown(outside(row) + outside(column))).map((column) => spotAt(row, column)),
  );
  const stroke = { colour: "#b0b0b0", width: 0.025, dash: 0.07, round: false };
  return spots.map((spot) => ({ kind: "circle", centre: centreOf(spot), radius: 0.34, fill: null, stroke }));
}
