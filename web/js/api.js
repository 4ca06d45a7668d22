// The way to the engine, which is the server's or, on the static page, a worker's.

/** The engine has seen the request, and finds fault with it. Any other error may pass by itself. */
export class Refusal extends Error {}

/**
 * It throws errors whose messages are for the user. Aborting stops the engine's work too.
 * @typedef {(route: string, request: string, signal: AbortSignal) => Promise<any>} Engine
 */

/** @type {Engine} */
let engine;

/** @param {Engine} chosen */
export function useEngine(chosen) {
  engine = chosen;
}

/**
 * @template {keyof Replies} R
 * @param {R} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<Replies[R]>}
 */
export function post(route, request, signal) {
  return engine(route, JSON.stringify(request), signal);
}

/**
 * A file as a request carries it.
 * @param {ArrayBuffer} bytes
 */
export function toBase64(bytes) {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * Text that is no JSON stays text, so that the engine refuses it and says why.
 * @param {string} text
 * @returns {unknown}
 */
export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
