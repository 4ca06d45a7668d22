// The package for those who load the engine themselves, and so need no top-level `await`.

import init from "../engine/engine.js";

/**
 * Loads the engine. No other function works before this has ended.
 * @param {string | URL | Uint8Array | ArrayBuffer} [engine] The address or the bytes of `ninefold/engine.wasm`. By
 *   default it is fetched from the package's folder.
 * @returns {Promise<void>}
 */
export async function load(engine) {
  await init(engine && { module_or_path: engine });
}

export * from "./index.js";
