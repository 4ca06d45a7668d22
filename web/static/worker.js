// One worker, which answers the page's requests as `ninefold serve` does.

import { initSync, respond } from "./engine/engine.js";

/** @typedef {{ module: WebAssembly.Module, route: string, request: string }} Order */
/** @typedef {{ reply?: string, refusal?: string, bytes: number }} Answer `bytes` is the memory that it has taken. */

const MOST_SECONDS = 60;

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: { module, route, request } }) => {
  const { memory } = initSync({ module });
  try {
    postMessage({ reply: respond(route, request, MOST_SECONDS), bytes: memory.buffer.byteLength });
  } catch (error) {
    // Any other error leaves the engine unusable, and the page ends this worker.
    if (!(error instanceof RangeError) || /stack/i.test(error.message)) throw error;
    postMessage({ refusal: error.message, bytes: memory.buffer.byteLength });
  }
});
