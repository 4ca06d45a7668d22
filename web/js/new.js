// The dialog that makes a new puzzle.

import { randomSeed } from "./api.js";
import { byId, onClick } from "./dom.js";
import { hideSpoilers } from "./spoilers.js";
import { tell } from "./toast.js";

/** It is enough for a large extreme puzzle on a phone. */
const SECONDS_FOR_A_PUZZLE = 60;

const SAMURAI_CELLS = 369;

/**
 * By size and then by variant, the hardest grade that turns up in that time. Where none is named, all do.
 * @type {Record<string, Record<string, string | undefined> | undefined>}
 */
const HARDEST = {
  4: { any: "easy" },
  6: { classic: "expert", "anti-knight": "expert", "disjoint-groups": "expert" },
  16: { killer: "expert" },
  25: { any: "expert", killer: "hard" },
};

/**
 * The fields of a new puzzle, or nothing if none was made.
 * @param {import("./work.js").Work} work
 * @param {{ difficulty: string, size: number, variants: string[] }} order
 */
export async function generate(work, order) {
  const seed = randomSeed();
  const reply = await work.ask("Making a puzzle", "generate", { ...order, seed, timeout: SECONDS_FOR_A_PUZZLE });
  if (reply && !reply.game) tell(`No ${order.difficulty} puzzle of that kind turned up. Try another grade or size.`);
  return reply?.game;
}

/** @param {import("./app.js").App} app */
export function setUpNew(app) {
  const [dialog, form] = [byId("new-dialog", HTMLDialogElement), byId("new-form", HTMLFormElement)];
  const [size, variant] = [byId("new-size", HTMLSelectElement), byId("new-variant", HTMLSelectElement)];
  const mixed = byId("new-mixed", HTMLSelectElement);
  mixed.append(...[...variant.querySelectorAll("[data-drawn] option")].map((option) => option.cloneNode(true)));
  onClick("new", () => dialog.showModal());
  onClick("new-draft", () => {
    dialog.close();
    hideSpoilers(false);
    void app.load({ puzzle: ".".repeat(variant.value === "samurai" ? SAMURAI_CELLS : Number(size.value) ** 2) }, "set");
  });
  form.addEventListener("change", () => {
    for (const option of variant.options) {
      const sizes = option.closest("[data-sizes]")?.getAttribute("data-sizes");
      option.disabled = !(sizes?.split(" ").includes(size.value) ?? true);
    }
    if (variant.selectedOptions[0].disabled) variant.selectedIndex = 0;
    mixed.disabled = variant.value === "samurai" || Boolean(variant.querySelector("[data-drawn] option:disabled"));
    if (mixed.disabled) mixed.selectedIndex = 0;

    const grades = [...form.querySelectorAll("input")];
    const limits = HARDEST[size.value];
    const hardest = grades.findIndex(({ value }) => value === (limits?.[variant.value || "classic"] ?? limits?.any));
    grades.forEach((grade, index) => (grade.disabled = hardest >= 0 && index > hardest));
    if (grades.some((grade) => grade.checked && grade.disabled)) grades[hardest].checked = true;
  });
  form.addEventListener("submit", async () => {
    const difficulty = String(new FormData(form).get("difficulty"));
    const fields = await generate(app.loading, {
      difficulty,
      size: Number(size.value),
      variants: [variant.value, mixed.value].filter(Boolean),
    });
    if (fields) await app.load(fields, ["search", "set"].includes(app.modeName) ? null : "play");
  });
}
