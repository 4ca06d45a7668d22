// Taps and drags on the board, by mouse or finger, as spots.

import { spotAt } from "./spots.js";

/** A drag enters a cell only this near its centre, so that a diagonal one does not catch the cells beside it. */
const REACH = 0.43;
/** A tap further than this from the centre is also on an edge. */
const NEAR_EDGE = 0.27;
/** A quick drag is followed in steps of this length. */
const STEP = 0.1;

/**
 * @typedef {object} Paper
 * @property {() => boolean} isReady Whether the pointer draws. Otherwise it is left to the board.
 * @property {(spot: string, beyondEdge?: string) => void} tap
 * @property {(spot: string) => void} dragFrom
 * @property {(spot: string) => void} dragTo
 * @property {() => void} lift A drag has ended.
 * @property {() => void} cancel
 */

/** @param {Point} point */
function locate([x, y]) {
  const [row, column] = [Math.floor(y) + 1, Math.floor(x) + 1];
  const [right, down] = [x - column + 0.5, y - row + 0.5];
  const isAcross = Math.abs(right) > Math.abs(down);
  const beyond = isAcross ? spotAt(row, column + Math.sign(right)) : spotAt(row + Math.sign(down), column);
  const isNearEdge = Math.max(Math.abs(right), Math.abs(down)) > NEAR_EDGE;
  const isEntered = Math.hypot(right, down) < REACH;
  return { spot: spotAt(row, column), beyondEdge: isNearEdge ? beyond : undefined, isEntered };
}

/**
 * @param {import("../board.js").Board} board
 * @param {Paper} paper
 */
export function setUpPen(board, paper) {
  const { frame } = board;
  /** @type {{ id: number, start: Point, last: Point, isDrag: boolean } | undefined} */
  let press;

  frame.addEventListener("pointerdown", (event) => {
    // A second finger means a pinch.
    if (press) return end(paper.cancel);
    if (!paper.isReady() || event.button || !event.isPrimary || event.target === frame) return;
    const start = board.pointOf(event);
    press = { id: event.pointerId, start, last: start, isDrag: false };
    frame.setPointerCapture(event.pointerId);
  });

  frame.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    const [[x, y], [toX, toY]] = [press.last, (press.last = board.pointOf(event))];
    const first = locate(press.start).spot;
    const steps = Math.ceil(Math.hypot(toX - x, toY - y) / STEP);
    for (let step = 1; step <= steps; step++) {
      const { spot, isEntered } = locate([x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps]);
      if (!isEntered || (!press.isDrag && spot === first)) continue;
      if (!press.isDrag) paper.dragFrom(first);
      press.isDrag = true;
      paper.dragTo(spot);
    }
  });

  /** @param {() => void} action */
  const end = (action) => {
    press = undefined;
    action();
  };
  frame.addEventListener("pointerup", ({ pointerId }) => {
    if (pointerId !== press?.id) return;
    const { spot, beyondEdge } = locate(press.start);
    end(press.isDrag ? paper.lift : () => paper.tap(spot, beyondEdge));
  });
  frame.addEventListener("pointercancel", ({ pointerId }) => pointerId === press?.id && end(paper.cancel));
}
