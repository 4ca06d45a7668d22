// A puzzle's notes, a step and a rating, in words.

import { capitalised, html, paragraph, quiet, svg } from "./dom.js";
import { drawShapes } from "./scene.js";

/**
 * What the input had and the board does not show. The setter's words count as ignored, but are shown.
 * @param {string[]} ignored
 */
export function unshown(ignored) {
  return ignored.filter((note) => !note.endsWith("the rules in words"));
}

/**
 * The title, the setter and the rules.
 * @param {BoardReply} board
 */
export function describePuzzle({ title, author, ruleset, rules, inferred, ignored }) {
  const unread = unshown(ignored);
  return [
    title && html("h2", {}, title),
    author && quiet(`by ${author}`),
    ruleset && html("p", { class: "ruleset" }, ruleset),
    rules.length > 0 &&
      html("p", { class: ruleset && "quiet" }, (ruleset ? "Rules that ninefold applies: " : "") + rules.join(" ")),
    inferred.length > 0 && quiet(`Read from the drawing and the words: ${inferred.join(", ")}.`),
    unread.length > 0 && quiet(`Not shown, and perhaps part of a rule: ${unread.join(", ")}.`),
  ];
}

/**
 * Its title, or else its size and kind, such as `9×9 killer`.
 * @param {BoardReply} board
 */
export function namePuzzle({ title, symbols, cells, variants, definition }) {
  const size = symbols.length;
  const constraints = /** @type {{ type: string }[]} */ (definition.constraints ?? []);
  const kinds = new Set([
    ...(cells.length > size * size ? ["samurai"] : definition.regions ? ["jigsaw"] : []),
    ...variants,
    ...constraints.map(({ type }) => (type === "cage" ? "killer" : type)),
  ]);
  return title ?? `${size}×${size} ${[...kinds].slice(0, 3).join(", ") || "classic"}`;
}

/** The signs of moves and chains. */
const NOTATION = [
  ["r3c5=4", "Place 4 in row 3, column 5."],
  ["r1c2-3", "Strike the candidate 3 from row 1, column 2."],
  ["r1c23", "The cells r1c2 and r1c3, taken as one."],
  ["(7)r1c5", "In a chain: the 7 of r1c5. A digit is not repeated while the chain stays on it."],
  ["=", "A strong link: if one side is false, the other is true."],
  ["-", "A weak link: if one side is true, the other is false."],
  ["(3=7)r1c2", "If r1c2 is not 3, it is 7. Of several cells: if they lack 3, they hold 7."],
];

/**
 * The moves of a step, why they hold, and keys to its notation and its drawing.
 * @param {Step} step
 * @param {import("./walk.js").Walk} walk
 * @param {boolean} isDrawn
 */
export function describeStep(step, walk, isDrawn = true) {
  const terms = NOTATION.slice(0, step.chains.length && !step.reasons.length ? undefined : 2);
  const key = step.drawing.key.map(({ label, shapes }) => {
    const sample = svg("svg", { viewBox: "-.22 -.22 .44 .44", "aria-hidden": "true" }, ...drawShapes(shapes));
    return html("li", {}, sample, label);
  });
  return [
    html("p", { class: "moves" }, ...step.moves.split(/(?<= )/).map((move) => html("span", {}, move))),
    paragraph(step.text),
    walk.element,
    step.chains.length > 0 &&
      !walk.element &&
      html(
        "div",
        { class: "chains", tabindex: 0, role: "group", "aria-label": "Chains" },
        ...step.chains.map(paragraph),
      ),
    isDrawn && html("ul", { class: "key", "aria-label": "Key to the drawing" }, ...key),
    !step.single &&
      html(
        "details",
        { class: "signs" },
        html("summary", {}, "How to read this"),
        html("dl", {}, ...terms.flatMap(([sign, meaning]) => [html("dt", {}, sign), html("dd", {}, meaning)])),
      ),
  ];
}

/** @param {Rating} rating */
export function describeRating({ status, er, grade, comparable }) {
  if (status === "multiple")
    return [html("span", { class: "quiet" }, "A draft with several solutions. Each step holds in all of them.")];
  if (er == null) return [html("span", { class: "quiet" }, "The time ran out before the puzzle was rated.")];
  if (er >= 20) return [html("span", { class: "quiet" }, "The techniques of the rating scale cannot finish it.")];
  const scale = comparable ? "On the scale of Sudoku Explainer" : "Not comparable with the ratings of classic puzzles";
  return [
    html("strong", { class: "grade" }, `${capitalised(grade ?? "")} ${er.toFixed(1)}`),
    html("span", { class: "quiet" }, scale),
  ];
}
