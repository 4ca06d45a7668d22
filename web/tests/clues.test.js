// Typing, pasting and dropping puzzles, and the verdict on them.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { execFileSync } from "node:child_process";
import { BINARY, journey, PUZZLE, sample, samplePath, SOLUTION } from "./harness.js";

const BLANK = { puzzle: ".".repeat(81), mode: "clues" };

journey("typed clues clash at once, and then are judged", async (user) => {
  await user.visit(BLANK);
  await user.page.route("**/api/*", () => {});
  await user.keys.type("44");
  await user.hears("r1c2", "clue 4, clashes");
  await user.page.unrouteAll();
  await user.keys.press("Backspace");
  await user.sees("Several solutions");
  await user.keys.type(PUZZLE.slice(1));
  await user.sees("This is a proper puzzle, with 17 clues.");
  await user.press("Show it");
  assert.equal(await user.digits(), SOLUTION);
});

journey("a misprint is repaired with a click, and undo brings it back", async (user) => {
  await user.visit({ puzzle: PUZZLE.replace("1.4......", "1.1......"), mode: "clues" });
  await user.sees("r9c1 and r9c3 both hold 1 in row 9.");
  await user.press("Change the 1 in r9c3 to 4");
  await user.sees("One solution");
  assert.equal(await user.digits(), PUZZLE);
  await user.press("Undo");
  await user.sees("No solution");
});

journey("the cells in which several solutions differ are marked", async (user) => {
  await user.visit({ puzzle: "12343412.1.3.3.1", mode: "clues" });
  await user.hears("r3c1", "empty, differs between solutions");
  await user.press("Put 2 in r3c1");
  await user.sees("One solution");
});

journey("further rules change the verdict, and an impossible one is refused", async (user) => {
  await user.visit({ puzzle: sample("diagonal.txt"), mode: "clues" });
  await user.sees("Several solutions");
  await user.page.getByRole("checkbox", { name: "Diagonal" }).check();
  await user.sees("One solution");
  await user.page.reload();
  await user.sees("No digit repeats on a marked diagonal.");

  await user.press("6×6");
  await user.sees("Type the clues");
  await user.page.getByRole("checkbox", { name: "Windoku" }).click();
  await user.sees("needs square boxes");
  assert.equal(await user.page.getByRole("checkbox", { name: "Windoku" }).isChecked(), false);
});

journey("drawn grids, large grids, samurais, JSON and links are pasted", async (user) => {
  const link = execFileSync(BINARY, ["convert", "--to", "sudokupad-link", samplePath("killer.json")]);
  const cases = [
    [sample("drawn.txt"), 81],
    [sample("16x16.txt"), 256],
    [sample("samurai.txt"), 369],
    [sample("lines.json"), 36],
    [String(link), 81],
  ];
  for (const [text, cells] of cases) {
    await user.visit(BLANK);
    await user.paste(text);
    await user.sees("One solution");
    assert.equal(await user.page.getByRole("gridcell").count(), cells);
  }
  assert.match(await user.cell("r3c6").getAttribute("aria-label"), /in the 2-cell cage of 17 at r3c6/);
});

journey("of a long file, the page says that it shows only the start", async (user) => {
  await user.visit(BLANK);
  await user.drop(Buffer.from(`${PUZZLE}\n`.repeat(501)));
  await user.sees("These are the first 500 puzzles. Choose one:");
  await user.visit(BLANK);
  await user.drop(Buffer.from(`${"# A remark.\n".repeat(90_000)}${PUZZLE}\n`));
  await user.sees("Only the first megabyte of a file is read here.");
});

journey("a dropped file offers its puzzles, and names its damage", async (user) => {
  await user.visit(BLANK);
  await user.drop(gzipSync(`${SOLUTION.slice(1)}\n\n${PUZZLE}\n`));
  await user.sees("Line 1: found 80 cells where 81 are needed.");
  await user.page.getByRole("button", { name: /Line 3/ }).click();
  await user.sees("One solution");
  assert.equal(await user.digits(), PUZZLE);
});

journey("the dialog reads a jigsaw when it is told to", async (user) => {
  await user.visit(BLANK);
  await user.press("Open");
  await user.page.getByRole("textbox").first().fill(sample("jigsaw.txt"));
  await user.page.getByText("If the text leaves a doubt").click();
  await user.page.getByLabel("A map of jigsaw regions").check();
  await user.page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await user.sees("One solution");
  await user.page.reload();
  await user.sees("One solution");
});

journey("letters and numbers above 9 are typed as the puzzle writes them", async (user) => {
  await user.visit({ puzzle: ".".repeat(16), symbols: "WORD", mode: "clues" });
  await user.keys.type("wd");
  await user.hears("r1c2", "clue D");
  await user.visit({ puzzle: ".".repeat(256), symbols: "numbers", mode: "clues" });
  await user.keys.type("12");
  await user.hears("r1c1", "clue 12");
  await user.press("Undo");
  await user.hears("r1c1", "empty");
});

journey("a clue that breaks a constraint is flagged", async (user) => {
  await user.visit({ ...BLANK, variants: "non-consecutive" });
  for (const digit of "712") await user.press(digit);
  await user.sees("The clues break the rule");
  await user.hears("r1c1", "clue 7");
  await user.hears("r1c3", "clue 2, clashes");
  await user.press("Clear the clues");
  await user.keys.type("5");
  await user.hears("r1c1", "clue 5");
});

journey("the page's own link is pasted whole, and Back returns from it", async (user) => {
  await user.visit({ puzzle: sample("diagonal.txt"), variants: "diagonal", mode: "explain", step: 7 });
  await user.sees("Step 7 of");
  const link = user.page.url();
  await user.visit({ puzzle: PUZZLE, mode: "clues" });
  await user.paste(link);
  await user.sees("Step 7 of");
  await user.page.goBack();
  await user.sees("This is a proper puzzle, with 17 clues.");
});

journey("a title and rules with markup stay text", async (user) => {
  const markup = '<img src=x onerror="document.title=1"></script><b>';
  await user.visit(BLANK);
  await user.paste(
    JSON.stringify({ ...JSON.parse(sample("lines.json")), title: markup, author: markup, ruleset: markup }),
  );
  await user.sees("One solution");
  assert.equal(await user.text("#about h2"), markup);
  assert.equal(await user.page.locator("#about :is(img, b)").count(), 0);
});
