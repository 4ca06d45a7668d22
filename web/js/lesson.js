// A puzzle's notes, a step and a rating, in words.

import { capitalised, html, paragraph, svg } from "./dom.js";
import { drawShapes } from "./scene.js";

/**
 * The title, the setter and the rules.
 * @param {BoardReply} board
 */
export function describePuzzle({ title, author, ruleset, rules, inferred, ignored }) {
  const unread = ignored.filter((note) => !note.endsWith("the rules in words"));
  return [
    title && html("h2", {}, title),
    author && html("p", { class: "quiet" }, `by ${author}`),
    ruleset && html("p", { class: "ruleset" }, ruleset),
    rules.length > 0 &&
      html("p", { class: ruleset && "quiet" }, (ruleset ? "Rules that ninefold applies: " : "") + rules.join(" ")),
    inferred.length > 0 &&
      html("p", { class: "quiet" }, `Read from the drawing and the words: ${inferred.join(", ")}.`),
    unread.length > 0 && html("p", { class: "quiet" }, `Not shown, and perhaps part of a rule: ${unread.join(", ")}.`),
  ];
}

/**
 * The moves of a step, why they hold, and a key to its drawing.
 * @param {Step} step
 * @param {boolean} isDrawn
 */
export function describeStep(step, isDrawn = true) {
  const key = step.drawing.key.map(({ label, shapes }) => {
    const sample = svg("svg", { viewBox: "-.22 -.22 .44 .44", "aria-hidden": "true" }, ...drawShapes(shapes));
    return html("li", {}, sample, label);
  });
  return [
    html(
      "p",
      { class: "moves", title: "r3c5=4 places a digit, and r1c2-3 strikes a candidate" },
      ...step.moves.split(/(?<= )/).map((move) => html("span", {}, move)),
    ),
    paragraph(step.text),
    step.chains.length > 0 &&
      html(
        "div",
        { class: "chains", tabindex: 0, role: "group", "aria-label": "Chains" },
        ...step.chains.map(paragraph),
      ),
    isDrawn && html("ul", { class: "key", "aria-label": "Key to the drawing" }, ...key),
  ];
}

/** @param {Rating} rating */
export function describeRating({ er, grade, comparable }) {
  if (er === undefined) return [html("span", { class: "quiet" }, "The time ran out before the puzzle was rated.")];
  if (er >= 20) return [html("span", { class: "quiet" }, "The techniques of the rating scale cannot finish it.")];
  const scale = comparable ? "On the scale of Sudoku Explainer" : "Not comparable with the ratings of classic puzzles";
  return [
    html("strong", { class: "grade" }, `${capitalised(grade ?? "")} ${er.toFixed(1)}`),
    html("span", { class: "quiet" }, scale),
  ];
}
