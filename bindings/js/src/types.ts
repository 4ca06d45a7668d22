// The package as TypeScript sees it.

export * from "./index.js";
export type * from "./jobs.js";
export type * from "./puzzle.js";
export type * from "./shapes.js";
