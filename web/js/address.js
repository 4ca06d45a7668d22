// The game in the fragment of the page's URL.

import { formatDigits, formatSet } from "./grid.js";

/** Between the pencil marks of two cells. */
const GAP = "-";

/**
 * @param {import("./game.js").Game} game
 * @param {Record<string, string>} place
 */
export function writeAddress({ source, clues, entries, marks, layout }, place) {
  const line = formatDigits(clues);
  // A 9x9 line is read in only one way, so it can stand for the puzzle even when the clues have been edited.
  const isLine = /^[.1-9]{81}$/.test(source.puzzle);
  const fields = {
    puzzle: isLine ? line : source.puzzle,
    clues: !isLine && line !== layout.board.clues && line,
    variants: source.variants.join(),
    constraints: source.constraints ? JSON.stringify(source.constraints) : "",
    symbols: source.symbols,
    progress: entries.some(Boolean) && formatDigits(entries),
    marks: marks.some(Boolean) && marks.map(formatSet).join(GAP),
    ...place,
  };
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []));
  try {
    history.replaceState(null, "", `#${new URLSearchParams(given)}`);
  } catch {
    // Safari allows only so many changes in ten seconds. The next one catches up.
  }
}

/** @param {string} url */
export function readAddress(url) {
  const place = new URLSearchParams(url.split("#")[1]);
  const puzzle = place.get("puzzle");
  /** @type {GameFields | undefined} */
  const fields = puzzle
    ? {
        puzzle,
        variants: place.get("variants")?.split(",") ?? [],
        constraints: parseJson(place.get("constraints")),
        symbols: place.get("symbols"),
        clues: place.get("clues"),
        progress: place.get("progress"),
        candidates: place.get("marks")?.split(GAP) ?? null,
      }
    : undefined;
  return { fields, place };
}

/**
 * Text that is no JSON stays text, so that the engine refuses it and says why.
 * @param {string | null} text
 * @returns {unknown}
 */
function parseJson(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return text;
  }
}
