// Playing: digits, pencil marks, checks, hints, new puzzles, links and downloads.

import assert from "node:assert/strict";
import { CHAINED, journey, PHONE, PUZZLE, sample } from "./harness.js";

const GAME = { puzzle: PUZZLE, mode: "play" };

journey("digits and pencil marks are typed, undone and redone", async (user) => {
  await user.visit(GAME);
  await user.keys.press("Shift+Digit1");
  await user.keys.press(" ");
  await user.keys.type("7 ");
  await user.hears("r1c2", "candidates 1 7");
  await user.keys.press("ArrowRight");
  await user.keys.type("7");
  await user.hears("r1c2", "candidates 1");
  await user.keys.press("Control+z");
  await user.hears("r1c2", "candidates 1 7");
  await user.keys.press("Control+y");
  await user.hears("r1c3", "7");
  await user.keys.press("Delete");
  await user.hears("r1c2", "candidates 1 7");
  await user.cell("r1c1").click();
  await user.keys.press("Delete");
  await user.hears("r1c1", "clue 4");
});

journey("a reload restores the position", async (user) => {
  await user.visit({ puzzle: sample("killer.json"), mode: "clues" });
  await user.keys.type("5");
  await user.tab("Play");
  await user.cell("r2c2").click();
  await user.keys.type("3");
  await user.keys.press("ArrowDown");
  await user.keys.press("Shift+Digit9");
  await user.page.reload();
  const label = (cell) => user.cell(cell).getAttribute("aria-label");
  assert.match(await label("r1c1"), /: clue 5,/);
  assert.match(await label("r2c2"), /: 3,/);
  assert.match(await label("r3c2"), /: candidates 9,/);
});

journey("a damaged link says what is wrong, and keeps the puzzle", async (user) => {
  await user.visit({ puzzle: PUZZLE, progress: "12" });
  await user.sees("In `progress`: found 2 cells, but the grid has 81.");
  assert.equal(await user.digits(), PUZZLE);
});

journey("a wrong entry is found without giving the right one away", async (user) => {
  await user.visit(GAME);
  await user.keys.type("6");
  await user.press("Check my entries");
  await user.sees("The 6 in r1c2 is wrong.");
  await user.hears("r1c2", "6, wrong");
  await user.press("1");
  await user.press("Check my entries");
  await user.sees("1 entry right, and 63 to go.");
});

journey("a hint unfolds from region to technique to move", async (user) => {
  await user.visit(GAME);
  await user.press("Hint");
  await user.sees(/Look at box \d\./);
  assert.equal(await user.page.getByRole("gridcell", { name: /look here/ }).count(), 9);
  assert.doesNotMatch(await user.text("#advice"), /single|r\dc\d/i);
  await user.press("Which technique?");
  await user.sees("Hidden single");
  assert.doesNotMatch(await user.text("#advice"), /r\dc\d/);
  await user.press("Show the move");
  const [, cell, digit] = /(r\dc\d)=(\d)/.exec(await user.text("#advice"));
  await user.press("Make the move");
  await user.hears(cell, digit);
});

for (const marks of [false, true]) {
  journey(`hints alone finish a puzzle, ${marks ? "with" : "without"} pencil marks`, async (user) => {
    // Its hardest steps lie ahead, but not the many singles before them.
    await user.visit({
      puzzle: CHAINED,
      progress: ".2.94..75597.2.14...415792.713.9425.9.5271.3424.5..719432789561679415382.5...2497",
    });
    if (marks) await user.press("Fill in pencil marks");
    while ((await user.digits()).includes(".")) {
      await user.keys.press("?");
      await user.page.locator("#advice .idea").waitFor();
      while (await user.page.locator("#advice .idea").count()) {
        await user.keys.press("?");
      }
    }
    await user.sees("Every digit is right.");
  });
}

journey("a new puzzle comes by grade, size and variant", async (user) => {
  await user.visit();
  const first = await user.digits();
  assert.match(first, /^(?=.*\d)[.\d]{81}$/);
  await user.press("New");
  await user.page.getByLabel("Easy").check();
  await user.page.getByLabel("Size").selectOption("6×6");
  await user.page.getByRole("combobox", { name: "Variant" }).selectOption("Killer");
  await user.press("Make it");
  await user.sees("Digits in a cage differ");
  assert.equal(await user.page.getByRole("gridcell").count(), 36);
  await user.tab("Explain");
  await user.sees(/Easy 1\.\d/);
  await user.keys.press("Control+z");
  await user.tab("Play");
  assert.equal(await user.digits(), first);
});

journey("New offers no grade that a size does not have", async (user) => {
  await user.visit(GAME);
  await user.press("New");
  await user.page.getByLabel("Extreme").check();
  await user.page.getByLabel("Size").selectOption("6×6");
  assert.ok(await user.page.getByLabel("Extreme").isDisabled());
  assert.ok(await user.page.getByLabel("Expert").isChecked());
  await user.page.getByRole("combobox", { name: "Variant" }).selectOption("Jigsaw");
  await user.page.getByLabel("Extreme").check();
  await user.press("Make it");
  await user.page.locator("#grade", { hasText: "Extreme" }).waitFor();
});

journey("the puzzle is downloaded as PDF, and the position as SVG", async (user) => {
  await user.visit(GAME);
  await user.keys.type("9");
  const [[pdfName, pdf], [svgName, svg]] = [await user.download("PDF"), await user.download("SVG")];
  assert.deepEqual([pdfName, pdf.slice(0, 5), svgName], ["sudoku.pdf", "%PDF-", "sudoku.svg"]);
  assert.equal(svg.match(/<text/g).length, 18);
  await user.tab("Explain");
  await user.sees("Step 1 of");
  assert.equal((await user.download("SVG"))[0], "sudoku-step-1.svg");
});

journey(
  "on a phone, digits are tapped",
  async (user) => {
    await user.visit(GAME);
    await user.cell("r2c1").tap();
    await user.button("6").tap();
    await user.button("Pencil").tap();
    await user.cell("r3c1").tap();
    await user.button("9").tap();
    await user.hears("r2c1", "6");
    await user.hears("r3c1", "candidates 9");
  },
  PHONE,
);

journey("constraints in an address are rules of the game, and stay in it", async (user) => {
  const constraints = JSON.stringify([{ type: "cage", sum: 3, cells: ["r3c1", "r3c2"] }]);
  await user.visit({ puzzle: "12343412...3....", constraints });
  await user.sees("Digits in a cage differ");
  await user.cell("r3c1").click();
  await user.keys.type("2");
  await user.page.waitForURL(/progress=/);
  assert.equal(new URLSearchParams(user.page.url().split("#")[1]).get("constraints"), constraints);

  await user.visit({ puzzle: "12343412...3....", constraints: constraints.slice(0, 20) });
  await user.sees(/The link is damaged. Constraints: .* where a list is needed/);
});

journey("a long hint is applied in part, or skipped to its digit", async (user) => {
  await user.visit();
  await user.paste(sample("killer.json"));
  await user.sees("One solution");
  await user.tab("Play");
  for (const name of ["Hint", "Which technique?", "Show the move"]) await user.press(name);
  const [, cell, digit] = /(r\dc\d)-(\d)/.exec(await user.text("#advice .moves"));
  await user.press("Apply 1 step");
  const label = await user.cell(cell).getAttribute("aria-label");
  assert.match(label, /candidates/);
  assert.ok(!/candidates ([\d ]+)/.exec(label)[1].includes(digit));
  assert.equal(await user.digits(), ".".repeat(81));

  await user.sees(/Look at/);
  for (const name of ["Which technique?", "Show the move", "Make the move"]) await user.press(name);
  // With pencil marks a hint is one step, and the way to a digit has to be asked for.
  for (const name of ["Hint", "Skip to the digit", "Previous step", "Skip to the digit", "Make the move"])
    await user.press(name);
  assert.equal((await user.digits()).replaceAll(".", "").length, 2);
});
