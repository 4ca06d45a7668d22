// One worker, which answers the page's requests as `ninefold serve` does.

import * as engine from "./engine/engine.js";

/** @typedef {{ module: WebAssembly.Module, route: string, request: string }} Order */
/** @typedef {{ reply?: string, refusal?: string, bytes: number }} Answer `bytes` is the memory that it has taken. */

const MOST_SECONDS = 60;

/** @param {Order} order */
function answer({ module, route, request }) {
  const { memory } = engine.initSync({ module });
  try {
    postMessage({ reply: engine.respond(route, request, MOST_SECONDS), bytes: memory.buffer.byteLength });
  } catch (error) {
    // Any other error leaves the engine unusable, and the page ends this worker.
    if (!(error instanceof RangeError) || /stack/i.test(error.message)) throw error;
    postMessage({ refusal: error.message, bytes: memory.buffer.byteLength });
  }
}

/** @param {Order} order */
async function answerOnPhoto({ module, request }) {
  const photo = await import("./engine/photo.js");
  const { memory } = photo.initSync({ module });
  postMessage({ reply: photo.respond(request), bytes: memory.buffer.byteLength });
}

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order.route === "photo") answerOnPhoto(order).catch(reportError);
  else answer(order);
});
