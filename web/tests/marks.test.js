// Pencil marks, and what the board flags while a game is played.

import assert from "node:assert/strict";
import { journey, PUZZLE, SOLUTION } from "./harness.js";

const GAME = { puzzle: PUZZLE, mode: "play" };
/** Its two blanks take 1 and 7. */
const NEARLY_DONE = { puzzle: `4..${SOLUTION.slice(3)}`, mode: "play" };

journey("filling in pencil marks leaves the player's own, which stay notes", async (user) => {
  await user.visit(GAME);
  await user.keys.type(" 67");
  await user.press("Fill in pencil marks");
  await user.hears("r1c2", "candidates 6 7");
  await user.hears("r1c3", "candidates 1 2 6 7 9");
  await user.reload();
  await user.press("Check my entries");
  await user.sees("No mistakes");

  await user.cell("r1c3").click();
  await user.keys.press("Shift+Digit7");
  await user.press("Check my entries");
  await user.sees("1 mistake");
  await user.hears("r1c3", "candidates 1 2 6 9, wrong");
});

journey("notes in every blank are not the candidates until the player says so", async (user) => {
  await user.visit(NEARLY_DONE);
  await user.keys.type(" 7");
  await user.keys.press("ArrowRight");
  await user.keys.type("7");
  await user.reload();
  await user.press("Check my entries");
  await user.sees("No mistakes");
  await user.press("Count them as candidates");
  await user.press("Check my entries");
  await user.sees("1 mistake");
});

journey("in an address that names no candidates, marks in every blank are the candidates", async (user) => {
  const marks = `-7-7${"-".repeat(78)}`;
  await user.visit({ ...NEARLY_DONE, marks });
  await user.press("Check my entries");
  await user.sees("1 mistake");
  assert.deepEqual(await user.address(), { ...NEARLY_DONE, marks });
});

journey("a mark on a filled cell leaves its digit", async (user) => {
  await user.visit(GAME);
  await user.keys.type("1 7");
  await user.sees("This cell has a digit.");
  await user.hears("r1c2", "1");
});

journey("a mark that an entry rules out is shown, and can be taken away", async (user) => {
  await user.visit(GAME);
  await user.keys.type("1");
  await user.keys.press("ArrowRight");
  await user.keys.type(" 17");
  await user.reload();
  await user.hears("r1c3", "candidates 1 7");
  assert.deepEqual(await user.page.locator(".refuted").allTextContents(), ["1"]);
  await user.cell("r1c3").click();
  await user.keys.press("Shift+Digit1");
  await user.hears("r1c3", "candidates 7");
});

journey("entries that break a cage or a line clash, until they are mended", async (user) => {
  const constraints = [
    { type: "cage", sum: 5, cells: ["r1c1", "r1c2"] },
    { type: "thermometer", cells: ["r3c1", "r3c2", "r3c3"] },
  ];
  const clashing = (count) =>
    user.page.waitForFunction((count) => document.querySelectorAll(".wash.clash").length === count, count);
  await user.visit({ puzzle: ".".repeat(36), constraints: JSON.stringify(constraints), mode: "play" });
  for (const [cell, digit] of Object.entries({ r1c1: "1", r1c2: "3", r3c1: "4", r3c2: "2" })) {
    await user.cell(cell).click();
    await user.keys.type(digit);
  }
  await clashing(4);
  await user.keys.type("5");
  await clashing(2);
  assert.match(await user.cell("r1c2").getAttribute("aria-label"), /: 3, clashes/);
});
