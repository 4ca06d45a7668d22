// Requests in flight: the newest of each kind wins, and slow ones show in a bar from which they can be cancelled.

import { post, Refusal } from "./api.js";
import { button, byId, card, onClick, paragraph, sentence } from "./dom.js";

/** Quicker work is over before a bar would be of use. */
const SHOWN_AFTER_MS = 350;

/** @type {Map<AbortController, { label: string, started: number }>} */
const inFlight = new Map();
const CANCELLED = "cancelled";

function showProgress() {
  const [oldest] = inFlight.values();
  const elapsed = oldest ? performance.now() - oldest.started : 0;
  const [bar, label] = [byId("busy", HTMLElement), byId("busy-label", HTMLElement)];
  bar.hidden = elapsed < SHOWN_AFTER_MS;
  if (oldest && !bar.hidden && label.textContent !== oldest.label) label.textContent = oldest.label;
  byId("busy-time", HTMLElement).textContent = `${Math.floor(elapsed / 1000)} s`;
}

export function cancelAllWork() {
  for (const controller of inFlight.keys()) controller.abort(CANCELLED);
}

onClick("cancel", cancelAllWork);

/** One kind of request. */
export class Work {
  #controller = new AbortController();
  #onFailure;

  /** @param {(message: string, isRefusal: boolean) => unknown} onFailure It is told of errors, and of cancelling. */
  constructor(onFailure = () => {}) {
    this.#onFailure = onFailure;
  }

  /** Drops the request in flight, and any reply to it. */
  stop() {
    this.#controller.abort();
  }

  /**
   * Waits, and returns whether nothing has been asked or stopped meanwhile.
   * @param {number} milliseconds
   */
  async pause(milliseconds) {
    const { signal } = this.#controller;
    await new Promise((resume) => setTimeout(resume, milliseconds));
    return !signal.aborted;
  }

  /**
   * The reply, or nothing if the request failed or is no longer wanted.
   * @template {keyof Replies} R
   * @param {string | null} label Work that the user did not ask for has none, and shows no bar.
   * @param {R} route
   * @param {object} request
   */
  async ask(label, route, request) {
    this.stop();
    const controller = (this.#controller = new AbortController());
    const { signal } = controller;
    const ticker = setInterval(showProgress, 125);
    if (label) inFlight.set(controller, { label, started: performance.now() });
    try {
      const reply = await post(route, request, signal);
      signal.throwIfAborted();
      return reply;
    } catch (error) {
      if (signal.reason === CANCELLED) this.#onFailure("Cancelled.", false);
      else if (!signal.aborted && error instanceof Error)
        this.#onFailure(sentence(error.message), error instanceof Refusal);
      return undefined;
    } finally {
      clearInterval(ticker);
      inFlight.delete(controller);
      showProgress();
    }
  }
}

/**
 * @param {string} message
 * @param {() => unknown} retry
 */
export function failureCard(message, retry) {
  return card("unsure", "No answer", paragraph(message), button("Try again", retry));
}
