// The dialog that gives a draft to players and to other programs.

import { button, byId, fill, html, onClick, quiet } from "../dom.js";
import { puzzleFields } from "../game.js";
import { Work } from "../work.js";

const SECONDS_FOR_THE_SOLUTION = 10;

const TARGETS = [
  {
    to: "sudokupad-link",
    name: "SudokuPad",
    purpose: "For players. It has the rules in words, and checks their answer.",
  },
  { to: "sudokumaker-link", name: "SudokuMaker", purpose: "To go on setting there." },
  { to: "iss-link", name: "Interactive Sudoku Solver", purpose: "For a second opinion." },
];

/** @type {Partial<Record<Status, string>>} */
const WARNINGS = {
  none: "This puzzle has no solution.",
  multiple: "This puzzle still has several solutions, so a link cannot check a player's answer.",
  "gave-up": "It is not known whether this puzzle has one solution.",
};

/**
 * @param {import("../app.js").App} app
 * @param {import("./draft.js").DraftEditor} draft
 */
export function setUpPublish(app, draft) {
  const [dialog, caveat] = [byId("publish-dialog", HTMLDialogElement), byId("publish-caveat", HTMLElement)];
  const checking = new Work();
  const rows = TARGETS.map((target) => {
    const result = html("div", { class: "row" });
    const work = new Work((message) => fill(result, quiet(message)));
    const about = html("div", {}, html("h3", {}, target.name), quiet(target.purpose));
    return { ...target, result, work, element: html("section", { "aria-label": target.name }, about, result) };
  });
  fill(byId("publish-links", HTMLElement), ...rows.map(({ element }) => element));

  onClick("publish", async () => {
    await draft.pending;
    const request = { ...puzzleFields(app.game), timeout: SECONDS_FOR_THE_SOLUTION };
    fill(caveat);
    for (const { result } of rows) fill(result, quiet("Making the link…"));
    dialog.showModal();
    const warning = WARNINGS[(await checking.ask(null, "solve", request))?.status ?? "read"];
    fill(caveat, warning && html("p", { class: "caveat" }, warning));
    for (const { to, work, result } of rows) {
      const link = dialog.open && (await work.ask(null, "convert", { ...request, to, as_drawings: true }))?.text.trim();
      if (link) fill(result, ...controlsFor(link));
    }
  });
  onClick("publish-file", () => {
    dialog.close();
    byId("download", HTMLElement).click();
  });
  dialog.addEventListener("close", () => [checking, ...rows.map(({ work }) => work)].forEach((work) => work.stop()));
}

/** @param {string} link */
function controlsFor(link) {
  const text = html("input", { type: "text", readonly: true, value: link, "aria-label": "Link" });
  const copy = button("Copy", async () => {
    text.select();
    try {
      await navigator.clipboard.writeText(link);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected";
    }
  });
  return [text, copy, html("a", { href: link, target: "_blank", rel: "noopener noreferrer" }, "Open")];
}
