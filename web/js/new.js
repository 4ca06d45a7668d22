// The dialog that makes a new puzzle.

import { tell } from "./app.js";
import { byId, onClick } from "./dom.js";

/** A grade that is not found by then is most likely not there to be found. */
const SECONDS_FOR_A_PUZZLE = 20;

/**
 * The fields of a new puzzle, or nothing if none was made.
 * @param {import("./work.js").Work} work
 * @param {{ difficulty: string, size: number, variants: string[] }} order
 */
export async function generate(work, order) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const reply = await work.ask("Making a puzzle", "generate", { ...order, seed, timeout: SECONDS_FOR_A_PUZZLE });
  if (reply && !reply.game) tell(`No ${order.difficulty} puzzle of that kind turned up. Try another grade or size.`);
  return reply?.game;
}

/** @param {import("./app.js").App} app */
export function setUpNew(app) {
  const [dialog, form] = [byId("new-dialog", HTMLDialogElement), byId("new-form", HTMLFormElement)];
  const [size, variant] = [byId("new-size", HTMLSelectElement), byId("new-variant", HTMLSelectElement)];
  onClick("new", () => dialog.showModal());
  size.addEventListener("change", () => {
    for (const option of variant.options)
      option.disabled = !(option.dataset.sizes?.split(" ").includes(size.value) ?? true);
    if (variant.selectedOptions[0].disabled) variant.selectedIndex = 0;
    // Every 4x4 is easy.
    const [easy, ...harder] = form.querySelectorAll("input");
    for (const grade of harder) grade.disabled = size.value === "4";
    easy.checked ||= size.value === "4";
  });
  form.addEventListener("submit", async () => {
    const difficulty = String(new FormData(form).get("difficulty"));
    const fields = await generate(app.loading, {
      difficulty,
      size: Number(size.value),
      variants: variant.value ? [variant.value] : [],
    });
    if (fields) await app.load(fields, app.modeName === "search" ? null : "play");
  });
}
