// The engine in workers. Each request has one to itself, so a quick one never waits for a slow one. A busy worker hears
// no message, so cancelling ends it.

import { Refusal } from "../js/api.js";

const MOST_IDLE = 3;
/** WebAssembly never gives memory back, so a worker that has taken more than this is not kept. */
const MOST_IDLE_BYTES = 96 << 20;

/** @type {Worker[]} */
const idle = [];
/** @type {Record<string, Promise<WebAssembly.Module> | undefined>} */
const compiling = {};

/**
 * A module is compiled when it is first needed, and every worker shares the result.
 * @param {"engine" | "photo"} name
 */
async function compile(name) {
  const response = await fetch(new URL(`engine/${name}_bg.wasm`, import.meta.url)).catch(() => undefined);
  // Streaming would need the right media type, which not every host sends.
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) throw new Error("the engine could not be fetched; is the device online?");
  return WebAssembly.compile(bytes).catch((/** @type {Error} */ cause) => {
    throw new Error(`this browser cannot run the engine: ${cause.message}`);
  });
}

function newWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  // One whose script could not be fetched would never answer.
  worker.onerror = () => idle.includes(worker) && idle.splice(idle.indexOf(worker), 1);
  return worker;
}

/** @type {import("../js/api.js").Engine} */
export function askWorker(route, request, signal) {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    const name = route === "photo" ? "photo" : "engine";
    (compiling[name] ??= compile(name)).then(
      (module) => signal.aborted || resolve(run({ module, route, request }, signal)),
      (error) => {
        compiling[name] = undefined;
        reject(error);
      },
    );
  });
}

/**
 * @param {import("./worker.js").Order} order
 * @param {AbortSignal} signal
 */
async function run(order, signal) {
  const worker = idle.pop() ?? newWorker();
  // The next request then need not wait for one to start, even if this one is ended.
  if (!idle.length) idle.push(newWorker());
  let isReusable = false;
  try {
    /** @type {import("./worker.js").Answer} */
    const { reply, refusal, bytes } = await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onmessage = ({ data }) => resolve(data);
      // A worker whose script could not be fetched gives no message.
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message ? `the engine failed: ${event.message}` : "the engine could not be started"));
      };
      worker.postMessage(order);
    });
    isReusable = bytes <= MOST_IDLE_BYTES;
    if (reply === undefined) throw new Refusal(refusal);
    return JSON.parse(reply);
  } finally {
    if (isReusable && idle.length < MOST_IDLE) idle.push(worker);
    else worker.terminate();
  }
}
