// The findings on a draft, in words and with what can be done about them.

import { button, byId, capitalised, card, fill, html, paragraph, plural, quiet, withAttributes } from "../dom.js";
import { offer, offerList } from "../offers.js";
import { failureCard } from "../work.js";

/** @typedef {import("./analysis.js").Findings} Findings */
/** @typedef {import("../dom.js").Child} Child */
/** @typedef {NonNullable<CheckReply["corrections"]>[number]} Correction */
/** @typedef {{ clues: string[], constraints: number[] }} Parts Cells by name, and constraints by their number in a reply. */

/**
 * @typedef {object} Actions
 * @property {() => void} retry
 * @property {(nth: number | undefined) => void} showSolution Without one, the candidates show.
 * @property {(suggestion: Suggestion) => void} add
 * @property {(correction: Correction) => void} correct
 * @property {(parts: Parts) => void} remove
 * @property {(pointed: Parts | Suggestion | undefined) => void} pointAt
 * @property {(symmetry: string) => void} minimize
 * @property {() => void} explain
 * @property {() => void} play
 */

const SHOWN_PARTS = 4;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @type {Partial<Record<Status, [tone: "good" | "bad" | "unsure", heading: string]>>} */
const VERDICTS = {
  unique: ["good", "One solution"],
  none: ["bad", "No solution"],
  multiple: ["unsure", "Several solutions"],
  "gave-up": ["unsure", "The time ran out"],
};

/**
 * Such as `288 solutions` or `about 6.7 × 10²¹ solutions`.
 * @param {Estimate} found
 */
function solutionsInWords({ estimate, exact }) {
  if (exact) return plural(Number(estimate), "solution");
  if (Number(estimate) < 1e7) return `about ${plural(Number(Number(estimate).toPrecision(2)), "solution")}`;
  const [figures, power] = (typeof estimate === "number" ? estimate.toExponential(1) : estimate).split(/e\+?/);
  return `about ${figures}\u00a0×\u00a010${[...power].map((figure) => SUPERSCRIPTS[Number(figure)]).join("")} solutions`;
}

export class Verdict {
  #host = byId("findings", HTMLElement);
  #brief = byId("brief", HTMLElement);
  #actions;
  /** @type {Findings} */
  #shown = {};
  /** @type {[keyof Findings, HTMLElement, (findings: Findings) => Child[]][]} Each is filled by itself, so that no button is replaced under the pointer. */
  #slots = [];

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#brief.addEventListener("click", () => this.#host.scrollIntoView({ block: "nearest", behavior: "smooth" }));
  }

  /** For a grid with nothing in it. */
  welcome() {
    const advice =
      "Type clues, or take a tool and draw on the grid. After each change, this says how many solutions are left.";
    this.#shown = {};
    this.#brief.textContent = "Empty";
    this.#brief.className = "";
    fill(this.#host, card("idea", "An empty grid", paragraph(advice)));
  }

  /** @param {Findings} findings */
  show(findings) {
    const [before, { status, failure, estimate, solutions }] = [this.#shown, (this.#shown = findings)];
    const [tone, heading] = (status && VERDICTS[status]) ?? ["idea", "Solving…"];
    this.#brief.textContent = failure
      ? "No answer"
      : estimate?.estimate
        ? capitalised(solutionsInWords(estimate))
        : heading;
    this.#brief.className = tone;
    if (failure) return void fill(this.#host, failureCard(failure, this.#actions.retry));
    // The card keeps its height meanwhile, so that nothing under it jumps.
    this.#host.style.minHeight =
      status && findings.solutions === before.solutions ? "" : `${this.#host.offsetHeight}px`;
    if (!status) return void fill(this.#host, card("idea", heading));
    if (solutions !== before.solutions) {
      this.#slots = [];
      fill(this.#host, withAttributes(card(tone, heading, ...this.#body(status)), { "data-status": status }));
    }
    for (const [name, slot, content] of this.#slots) {
      if (!slot.dataset.filled || findings[name] !== before[name]) fill(slot, ...content(findings));
      slot.dataset.filled = "yes";
    }
  }

  /**
   * @param {keyof Findings} name
   * @param {(findings: Findings) => Child[]} content
   */
  #slot(name, content) {
    const slot = html("div", { class: "slot", "data-about": name });
    this.#slots.push([name, slot, content]);
    return slot;
  }

  /** @param {Status} status */
  #body(status) {
    const { explain, play, showSolution } = this.#actions;
    if (status === "none") return [this.#slot("check", ({ check }) => this.#conflict(check))];
    if (status === "multiple") {
      return [
        this.#slot("estimate", ({ estimate }) => [countInWords(estimate)]),
        this.#views(["Candidates", "Solution 1", "Solution 2"]),
        this.#slot("candidates", ({ candidates }) => [candidatesInWords(candidates?.state)]),
        button("Test the way in", explain, { title: "The steps that hold in all its solutions" }),
        this.#slot("suggested", ({ suggested }) => this.#suggestions(suggested)),
      ];
    }
    if (status !== "unique")
      return [paragraph("It is not known whether this has a solution. A few more clues make that easier to tell.")];
    return [
      this.#slot("explanation", ({ explanation }) => [stepsInWords(explanation)]),
      this.#slot("rating", ({ rating }) => [
        rating?.comparable !== undefined && paragraph(`Its grade is ${rating.grade ?? "extreme"}.`),
      ]),
      html(
        "div",
        { class: "row" },
        button("Show the steps", explain),
        button("Play", play),
        button("Solution", () => showSolution(0)),
      ),
      this.#slot("check", ({ check }) => this.#redundant(check)),
    ];
  }

  /** @param {string[]} names */
  #views(names) {
    const choice = (/** @type {string} */ name, /** @type {number} */ nth) => {
      const input = html("input", { type: "radio", name: "view", checked: !nth });
      input.addEventListener("change", () => this.#actions.showSolution(nth ? nth - 1 : undefined));
      return html("label", {}, input, name);
    };
    return html(
      "div",
      { class: "segments", role: "radiogroup", "aria-label": "What the board shows" },
      ...names.map(choice),
    );
  }

  /**
   * @param {string} text
   * @param {Parts | Suggestion} subject
   * @param {() => void} action
   */
  #offer(text, subject, action) {
    return offer(text, action, (isPointedAt) => this.#actions.pointAt(isPointedAt ? subject : undefined));
  }

  /**
   * @param {Parts} parts
   * @param {string[]} texts For its constraints.
   */
  #removals({ clues, constraints }, texts) {
    const removal = (/** @type {string} */ text, /** @type {Parts} */ part) =>
      this.#offer(`Remove ${text}`, part, () => this.#actions.remove(part));
    const offers = [
      ...constraints.map((number, nth) => removal(texts[nth], { clues: [], constraints: [number] })),
      ...clues.map((cell) => removal(`the clue in ${cell}`, { clues: [cell], constraints: [] })),
    ];
    const rest = offers.length > SHOWN_PARTS + 1 ? offers.splice(SHOWN_PARTS) : [];
    return [
      offerList(offers),
      rest.length > 0 && html("details", {}, html("summary", {}, `${rest.length} more`), offerList(rest)),
    ];
  }

  /** @param {CheckReply} [check] */
  #conflict(check) {
    if (!check?.conflict)
      return [quiet(check ? "The time ran out before a conflict was found." : "Looking for what conflicts…")];
    const { conflict } = check;
    const count = conflict.clues.length + conflict.constraints.length;
    if (!count) return [paragraph("The regions and the rules for the whole grid leave none by themselves.")];
    const lead =
      count === 1 ? "What is marked in red is impossible." : `The ${count} things that are marked in red conflict.`;
    const doubt = conflict.complete ? "" : " Some of them may play no part.";
    const correct = (/** @type {Correction} */ found) =>
      this.#offer(capitalised(found.text), { clues: [], constraints: [found.constraint] }, () =>
        this.#actions.correct(found),
      );
    const { corrections = [], suspect_constraints: suspects = [] } = check;
    if (corrections.length) {
      const each = corrections.length > 1 ? "Each of these changes" : "One change";
      return [paragraph(`${each} leaves exactly one solution:`), offerList(corrections.map(correct))];
    }
    // Only a suspect is in every conflict, so removing another would not be enough.
    const isSuspect = (/** @type {number} */ nth) =>
      Number(suspects.some(({ constraint }) => constraint === conflict.constraints[nth]));
    const order = [...conflict.constraints.keys()].sort((a, b) => isSuspect(b) - isSuspect(a));
    const parts = { clues: conflict.clues, constraints: order.map((nth) => conflict.constraints[nth]) };
    return [
      paragraph(lead + doubt),
      ...this.#removals(
        parts,
        order.map((nth) => conflict.constraint_texts[nth]),
      ),
    ];
  }

  /** @param {Replies["suggest"]} [suggested] */
  #suggestions(suggested) {
    const addition = (/** @type {Suggestion} */ each) =>
      this.#offer(`Add ${each.text}: ${solutionsInWords(each.solutions)}`, each, () => this.#actions.add(each));
    if (!suggested?.suggestions.length) return [];
    return [paragraph("These would cut them down most:"), offerList(suggested.suggestions.map(addition))];
  }

  /** @param {CheckReply} [check] */
  #redundant(check) {
    if (check?.status !== "unique")
      return [
        quiet(check ? "The time ran out before all that is redundant was found." : "Looking for what is redundant…"),
      ];
    const { redundant: clues = [], redundant_constraints: constraints = [], redundant_constraint_texts = [] } = check;
    const counts = [
      clues.length && plural(clues.length, "clue"),
      constraints.length && plural(constraints.length, "constraint"),
    ];
    if (!counts.some(Boolean)) return [paragraph("It is minimal: nothing can be taken out.")];
    const symmetries = {
      none: "In any pattern",
      rotate180: "Keep a half turn",
      mirror: "Keep a mirror",
      diagonal: "Keep a diagonal",
    };
    const symmetry = html(
      "select",
      { "aria-label": "Symmetry" },
      ...Object.entries(symmetries).map(([value, text]) => html("option", { value }, text)),
    );
    return [
      paragraph(`Marked in yellow: ${counts.filter(Boolean).join(" and ")}, any one of which can go.`),
      html(
        "div",
        { class: "row even" },
        button("Take out all it can", () => this.#actions.minimize(symmetry.value)),
        symmetry,
      ),
      ...this.#removals({ clues, constraints }, redundant_constraint_texts),
    ];
  }
}

/** @param {Replies["estimate"]} [found] */
function countInWords(found) {
  if (!found?.estimate) return quiet(found ? "They are too hard to count in the time." : "Counting…");
  return paragraph(`It has ${found.exact ? "exactly " : ""}${solutionsInWords(found)}.`);
}

/** @param {string} [state] */
function candidatesInWords(state) {
  if (state === "complete") return quiet("Each digit in the grid stands there in some solution.");
  return quiet(
    state === "cut-short"
      ? "The time ran out, so a cell may have more digits than it shows."
      : "More digits may yet be found for each cell…",
  );
}

/** @param {Replies["explain"]} [explanation] */
function stepsInWords(explanation) {
  if (!explanation?.steps)
    return quiet(explanation ? "The time ran out before the steps were found." : "Working out the steps…");
  const { steps, ending } = explanation;
  if (ending !== "solved")
    return paragraph(`The steps stop short after ${steps.length}, so it may be too hard for a person.`);
  const trials = steps.filter(({ pattern }) => pattern.reasons.some(({ kind }) => kind === "assumption")).length;
  return paragraph(
    `It takes ${plural(steps.length, "step")}${trials ? `, of which ${trials} must try a digit out` : ""}.`,
  );
}
