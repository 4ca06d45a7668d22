// The dialog that saves the puzzle as a file.

import { byId, html, onClick, sentence } from "./dom.js";
import { progressFields, puzzleFields, visibleMarks } from "./game.js";
import { formatSet } from "./grid.js";
import { tell } from "./toast.js";
import { Work } from "./work.js";

/**
 * @param {import("./app.js").App} app
 * @param {import("./explain.js").Explain} explain
 */
export function setUpDownload(app, explain) {
  const dialog = byId("download-dialog", HTMLDialogElement);
  const work = new Work(tell);
  const stepNumber = () => (app.mode === explain ? explain.stepNumber() : undefined);
  const print = async (/** @type {object} */ request) => {
    dialog.close();
    const reply = await work.ask("Drawing", "print", request);
    if (reply?.warnings?.length) tell(reply.warnings.map(sentence).join(" "));
    return reply;
  };
  const pictured = () => {
    const { game, modeName } = app;
    if (stepNumber()) return explain.fields();
    return modeName === "play"
      ? { ...progressFields(game), marks: visibleMarks(game).map(formatSet) }
      : puzzleFields(game);
  };
  const save = (/** @type {BlobPart} */ content, /** @type {string} */ type, /** @type {string} */ ending) => {
    const name =
      app.game.layout.board.title
        ?.replace(/[^\p{L}\p{N}]+/gu, "-")
        .replace(/^-|-$/g, "")
        .slice(0, 60) || "sudoku";
    const href = URL.createObjectURL(new Blob([content], { type }));
    html("a", { href, download: name + ending }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  onClick("download", () => {
    const what = stepNumber()
      ? `step ${stepNumber()}`
      : app.modeName === "play"
        ? "the puzzle with your digits and pencil marks"
        : "the puzzle";
    byId("svg-content", HTMLElement).textContent = `A picture of ${what}`;
    dialog.showModal();
  });
  onClick("download-pdf", async () => {
    const reply = await print({ ...puzzleFields(app.game), to: "pdf", paper: byId("paper", HTMLSelectElement).value });
    if (reply?.pdf)
      save(
        Uint8Array.from(atob(reply.pdf), (byte) => byte.charCodeAt(0)),
        "application/pdf",
        ".pdf",
      );
  });
  onClick("download-svg", async () => {
    const step = stepNumber();
    const reply = await print({ ...pictured(), to: "svg", step });
    if (reply?.svg) save(reply.svg, "image/svg+xml", step ? `-step-${step}.svg` : ".svg");
  });
}
