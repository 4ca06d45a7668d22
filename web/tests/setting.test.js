// The workbench's findings, and the way from a draft to a link.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { BINARY, journey, sample } from "./harness.js";

const SMALL = { puzzle: ".".repeat(36), mode: "set" };
const command = (input, ...words) => String(execFileSync(BINARY, words, { input, stdio: "pipe" })).trim();

journey("a puzzle is set by suggestions, thinned out, named, published and found again", async (user) => {
  await user.visit(SMALL);
  await user.press("Thermometer");
  await user.draw("r1c1 r1c5");
  await user.tool("Greater-than sign");
  await user.draw("r6c1 r6c2");
  await user.hears("r1c1", "candidates 1 2, in the thermometer from r1c1 to r1c5");
  await user.sees(/about [\d,]+ solutions/);
  const [proper, suggestion] = [user.page.locator("#findings .good"), user.page.getByRole("button", { name: /^Add / })];
  for (
    await proper.or(suggestion).first().waitFor();
    !(await proper.count());
    await proper.or(suggestion).first().waitFor()
  ) {
    await suggestion.first().click();
  }
  await user.sees(/It takes \d+ steps/);

  await user.page.getByText("Title, author and rules").click();
  assert.match(await user.page.getByLabel("Rules in words").inputValue(), /Digits rise along a thermometer/);
  await user.retype("Title", "Warm <b>up</b>");
  await user.retype("Author", "Ann");
  await user.press("Publish…");
  const link = (name) => user.page.getByRole("region", { name }).getByLabel("Link").inputValue();
  const solution = command(await link("Interactive Sudoku Solver"), "solve");
  const played = JSON.parse(command(await link("SudokuPad"), "convert", "--to", "fpuzzles"));
  assert.deepEqual([played.title, played.author, played.solution.join("")], ["Warm <b>up</b>", "Ann", solution]);
  assert.equal(played.text[0].value, ">");
  await user.sees("The sudokumaker-link format cannot hold the greater-than sign");

  await user.visit();
  await user.sees("One solution");
  await user.press("Recent");
  assert.match(await user.text(".games"), /Warm <b>up<\/b>\s+Draft/);
});

journey("a conflict is named, and a member of it is removed with one press", async (user) => {
  await user.visit(SMALL);
  await user.press("Cage");
  await user.draw("r1c1 r1c2");
  await user.keys.type("3");
  await user.draw("r1c4 r1c5");
  await user.keys.type("4");
  await user.sees("The 2 things that are marked in red conflict.");
  await user.press("Remove the 2-cell cage of 3 at r1c1");
  await user.sees("Several solutions");
});

journey("a player who enters a killer is told of a mistyped sum and of nothing more", async (user) => {
  await user.visit({ puzzle: sample("killer.json").replace('"value":"20"', '"value":"25"'), mode: "clues" });
  await user.press("Draw cages and lines");
  await user.press("Give the 4-cell cage of 25 at r1c1 the sum 20");
  await user.sees("Its grade is hard.");
  assert.doesNotMatch(await user.text("#findings"), /redundant|can go/);
  await user.press("Play");
  await user.press("Undo");
  await user.sees("The puzzle itself was changed here.");
  await user.hears("r1c1", "empty, in the 4-cell cage of 20 at r1c1");
});

journey("what is redundant is listed and taken out, and one undo brings it all back", async (user) => {
  await user.visit({ puzzle: sample("killer.json"), mode: "set" });
  await user.sees("One solution");
  assert.equal(await user.digits(), ".".repeat(81));
  await user.press("Solution");
  await user.keys.type((await user.digits())[0]);
  await user.sees("1 clue and 27 constraints, any one of which can go");
  await user.press("Take out all it can");
  await user.sees("It is minimal");
  await user.press("Undo");
  await user.sees("1 clue and 27 constraints");
});

journey("two solutions show where they differ, and a draft has the steps that hold in all", async (user) => {
  await user.visit({ puzzle: "1234341.........", mode: "set" });
  await user.sees("exactly 4 solutions");
  await user.hears("r2c4", "solution 2");
  await user.page.getByRole("radio", { name: "Solution 1" }).check();
  const first = await user.digits();
  await user.page.getByRole("radio", { name: "Solution 2" }).check();
  const differing = [...(await user.digits())].filter((digit, cell) => digit !== first[cell]);
  assert.equal(await user.page.getByRole("gridcell", { name: /differs/ }).count(), differing.length);
  assert.ok(differing.length >= 4);
  await user.press("Test the way in");
  await user.sees("Step 1 of 1");
  await user.reload();
  await user.sees("Each step holds in all of them.");
});

journey("New makes a puzzle of lines and marks, and starts a draft", async (user) => {
  await user.visit(SMALL);
  await user.tab("Play");
  await user.press("New");
  await user.page.getByRole("combobox", { name: "Variant" }).selectOption("Arrow");
  await user.page.getByLabel("Mixed with").selectOption("Greater than");
  await user.press("Make it");
  await user.sees(/Digits on an arrow[^]*A chevron|A chevron[^]*Digits on an arrow/);
  await user.press("New");
  await user.press("Set my own");
  await user.sees("An empty grid");
});
