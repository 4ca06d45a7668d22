// What the engine finds out about a draft after each change, the quickest first.

import { HARDEST_EXPERT } from "../grade.js";
import { parseDigits, parseSet } from "../grid.js";
import { Work } from "../work.js";

/** The true candidates are sought in turns of so many seconds, and shown after each. */
const TURNS = [0.2, 0.4, 0.8, 1.5, 3, 5, 10, 20, 20];
/** Each kind of request beyond the verdict and the candidates waits so long, since the next change may be coming. */
const PAUSE_MS = 250;
const SECONDS = { estimate: 0.7, longer: 8, details: 20 };

/**
 * Each field is missing until it is known.
 * @typedef {object} Findings
 * @property {Status} [status]
 * @property {string} [failure]
 * @property {number[][]} [solutions] The only one, or two of several.
 * @property {{ sets: number[], state: "seeking" | "complete" | "cut-short" }} [candidates]
 * @property {Replies["estimate"]} [estimate]
 * @property {Replies["suggest"]} [suggested]
 * @property {CheckReply} [check] With what conflicts, or with what is redundant.
 * @property {Replies["explain"]} [explanation]
 * @property {Rating} [rating]
 */

export class Analysis {
  /** @type {Findings} All of them are about the puzzle as it is now. */
  findings = {};
  #onFind;
  #main = new Work((failure) => this.#note({ failure }));
  #side = new Work((failure) => this.#note({ failure }));

  /** @param {() => void} onFind */
  constructor(onFind) {
    this.#onFind = onFind;
  }

  stop() {
    this.#main.stop();
    this.#side.stop();
    this.findings = {};
  }

  /** @param {Findings} more */
  #note(more) {
    this.findings = { ...this.findings, ...more };
    this.#onFind();
  }

  /** @param {GameFields} puzzle */
  async start(puzzle) {
    this.stop();
    const reply = await this.#main.ask(null, "solutions", { ...puzzle, limit: 2 });
    if (!reply) return;
    this.#note({ status: reply.status, solutions: reply.solutions.map(parseDigits) });
    if (reply.status === "multiple") await Promise.all([this.#seekCandidates(puzzle), this.#count(puzzle)]);
    else if (reply.status !== "gave-up") await this.#examine(puzzle);
  }

  /** @param {GameFields} puzzle */
  async #seekCandidates(puzzle) {
    let known = {};
    for (const [turn, timeout] of TURNS.entries()) {
      const reply = await this.#side.ask(null, "candidates", { ...puzzle, ...known, timeout });
      if (!reply) return;
      const { candidates, found, possible } = reply;
      const state = candidates ? "complete" : turn + 1 < TURNS.length ? "seeking" : "cut-short";
      this.#note({ candidates: { sets: (candidates ?? found ?? []).map(parseSet), state } });
      if (candidates) return;
      known = { found, possible };
    }
  }

  /** @param {GameFields} puzzle */
  async #count(puzzle) {
    if (!(await this.#main.pause(PAUSE_MS))) return;
    let estimate = await this.#main.ask(null, "estimate", { ...puzzle, timeout: SECONDS.estimate });
    if (estimate?.status === "gave-up")
      estimate = await this.#main.ask(null, "estimate", { ...puzzle, timeout: SECONDS.longer });
    if (!estimate) return;
    this.#note({ estimate });
    const suggested = await this.#main.ask(null, "suggest", { ...puzzle, timeout: SECONDS.longer });
    if (suggested) this.#note({ suggested });
  }

  /** @param {GameFields} puzzle */
  async #examine(puzzle) {
    const request = { ...puzzle, timeout: SECONDS.details };
    const isProper = this.findings.status === "unique";
    if (isProper && !(await this.#main.pause(PAUSE_MS))) return;
    const checking = this.#main.ask(null, "check", { ...request, minimal: true, conflict: true });
    void checking.then((check) => check && this.#note({ check }));
    const explanation = isProper && (await this.#side.ask(null, "explain", { ...request, illustrated: false }));
    if (!explanation) return;
    this.#note({ explanation });
    const rating = await this.#side.ask(null, "rate", { ...request, cap: HARDEST_EXPERT });
    if (rating) this.#note({ rating });
  }
}
