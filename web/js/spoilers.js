// Whether the workbench keeps its findings from a player who is only entering a puzzle.

import { byId } from "./dom.js";
import { store, stored } from "./storage.js";

const KEY = "ninefold hides spoilers";

export const noSpoilers = byId("no-spoilers", HTMLInputElement);

/** @param {boolean} isHidden */
export function hideSpoilers(isHidden) {
  noSpoilers.checked = isHidden;
  store(KEY, isHidden ? "yes" : null);
}

noSpoilers.checked = Boolean(stored(KEY));
noSpoilers.addEventListener("change", () => hideSpoilers(noSpoilers.checked));
