// The package as a browser, a worker or a bundler loads it.

import init from "../engine/engine.js";

await init();

export * from "./index.js";
