// A game as the fragment of the page's URL. Saved games and undo keep the same text.

import { parseJson } from "./api.js";
import { impliedCandidates, isPlainLine } from "./game.js";
import { formatDigits, formatSet } from "./grid.js";

/** Between the digits of two cells. */
const GAP = "-";
/** In `candidates`, for a cell whose candidates are its pencil marks. */
const AS_MARKED = "*";

/** @param {number[]} sets */
const formatSets = (sets) => sets.some(Boolean) && sets.map(formatSet).join(GAP);

/** @param {Record<string, string | false | null>} fields Empty ones are left out. */
function formatFields(fields) {
  return String(new URLSearchParams(Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []))));
}

/** @param {import("./game.js").Game} game */
export function formatGame(game) {
  const { source, clues, entries, marks, candidates, kept, layout } = game;
  const line = formatDigits(clues);
  const isLine = isPlainLine(source.puzzle);
  const implied = impliedCandidates(game);
  const group = (/** @type {number} */ set, /** @type {number} */ cell) =>
    set && set === marks[cell] ? AS_MARKED : formatSet(set);
  return formatFields({
    puzzle: isLine ? line : source.puzzle,
    clues: !isLine && line !== layout.board.clues && line,
    variants: source.variants.join(),
    constraints: source.constraints ? JSON.stringify(source.constraints) : "",
    symbols: source.symbols,
    progress: entries.some(Boolean) && formatDigits(entries),
    marks: formatSets(marks),
    candidates: candidates.some((set, cell) => set !== implied[cell]) && candidates.map(group).join(GAP),
    kept: formatSets(kept),
  });
}

/**
 * @param {string} text
 * @returns {GameState}
 */
export function parseGame(text) {
  const fields = new URLSearchParams(text);
  const groups = (/** @type {string} */ name) => fields.get(name)?.split(GAP) ?? null;
  const marks = groups("marks");
  return {
    puzzle: fields.get("puzzle") ?? "",
    variants: fields.get("variants")?.split(",") ?? [],
    constraints: parseJson(fields.get("constraints") ?? "null"),
    symbols: fields.get("symbols"),
    clues: fields.get("clues"),
    progress: fields.get("progress"),
    marks,
    candidates: groups("candidates")?.map((group, cell) => (group === AS_MARKED ? (marks?.[cell] ?? "") : group)),
    kept: groups("kept"),
  };
}

/**
 * @param {string} game As `formatGame` gives it.
 * @param {Record<string, string>} place
 */
export function writeAddress(game, place) {
  try {
    history.replaceState(null, "", `#${game}&${formatFields(place)}`);
  } catch {
    // Safari allows only so many changes in ten seconds. The next one catches up.
  }
}

/** @param {string} url */
export function readAddress(url) {
  const fragment = url.split("#")[1] ?? "";
  const state = parseGame(fragment);
  return { state: state.puzzle ? state : undefined, place: new URLSearchParams(fragment) };
}

/**
 * The links to this page in a text, such as a message that has words around one.
 * @param {string} text
 */
export function ownLinksIn(text) {
  const links = text.match(/https?:\/\/[^\s#]+#puzzle=[^\s<>"]+/g) ?? [];
  // A line of clues may end with a dot, but the place that the page writes after it never does.
  return links.map((link) => link.replace(link.includes("&mode=") ? /[.,;:!?)\]'*]+$/ : /[,;:!?)\]']+$/, ""));
}
