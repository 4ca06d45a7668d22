// The grade of the puzzle that is played.

import { byId, capitalised } from "./dom.js";
import { puzzleFields } from "./game.js";
import { Work } from "./work.js";

/** Whatever rates above this is extreme, and finding out by how much can take long. */
export const HARDEST_EXPERT = 7.4;
const SECONDS_FOR_A_GRADE = 5;

/** @type {Partial<Record<Status, string>>} */
const WITHOUT_GRADE = { none: "no solution", multiple: "several solutions" };

/** @param {import("./app.js").App} app */
export function setUpGrade(app) {
  const work = new Work();
  const label = byId("grade", HTMLElement);
  let asked = "";

  const show = () => (label.textContent = app.modeName === "play" ? capitalised(app.save.notes.grade) : "");
  app.addEventListener("draw", async () => {
    const { game, save } = app;
    const request = { ...puzzleFields(game), cap: HARDEST_EXPERT, timeout: SECONDS_FOR_A_GRADE };
    const question = save.key + JSON.stringify(request);
    show();
    if (question === asked) return;
    work.stop();
    asked = app.modeName === "play" ? question : "";
    if (!asked || save.notes.grade) return;

    const reply = await work.ask(null, "rate", request);
    if (!reply) return;
    save.notes.grade = reply.grade ?? (reply.above ? "extreme" : (WITHOUT_GRADE[reply.status] ?? ""));
    app.store();
    show();
  });
}
