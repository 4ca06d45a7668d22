// The package as Node loads it.

import { readFileSync } from "node:fs";
import { initSync } from "../engine/engine.js";

initSync({ module: readFileSync(new URL("../engine/engine_bg.wasm", import.meta.url)) });

export * from "./index.js";
