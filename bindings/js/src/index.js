// Every public name. The engine must have been loaded, which `node.js`, `browser.js` and `lazy.js` see to.

export { check, explain, hint, rate, study } from "./advice.js";
export { canonical_batch, count_batch, rate_batch, solve_batch } from "./batch.js";
export { GaveUpError, NinefoldError, NoSolutionError, NotUniqueError, UnreadableError } from "./errors.js";
export { generate, generate_batch } from "./making.js";
export { candidates, canonical, count, prompt, shuffle, solutions, solve } from "./one.js";
export { read } from "./read.js";
export { to_array, to_strings } from "./rows.js";
export { run } from "./run.js";
export { estimate, minimize, suggest } from "./setting.js";
