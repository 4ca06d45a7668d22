// The dialog Open, and files that are downloaded.

import assert from "node:assert/strict";
import { CHAINED, journey, PUZZLE, sample } from "./harness.js";

const BLANK = { puzzle: ".".repeat(81), mode: "clues" };
const submit = (user) => user.page.getByRole("dialog").getByRole("button", { name: "Open" }).click();

journey("a second text replaces the first", async (user) => {
  await user.visit(BLANK);
  await user.paste(PUZZLE.replace("1.4", "1.1"));
  await user.sees("No solution");
  await user.press("Open");
  await user.page.locator("#open-text").click();
  await user.keys.insertText(PUZZLE);
  await submit(user);
  await user.sees("One solution");
  assert.equal(await user.digits(), PUZZLE);
});

journey("the options and the list of one file do not carry over to the next", async (user) => {
  await user.visit(BLANK);
  await user.press("Open");
  await user.page.getByText("If the text leaves a doubt").click();
  await user.page.getByLabel("There are no boxes").check();
  await user.drop(`${PUZZLE}\n${CHAINED}\n`);
  await user.sees("Found 2 puzzles.");
  await user.drop(CHAINED);
  await user.sees("One solution");
  await user.press("Open");
  assert.equal(await user.text("#open-result"), "");
  assert.equal(await user.page.getByLabel("There are no boxes").isChecked(), false);
});

journey("the page's own link is found among words", async (user) => {
  await user.visit({ puzzle: PUZZLE, progress: ".1".padEnd(81, "."), mode: "explain", step: 7 });
  await user.sees("Step 7 of");
  const link = await user.page.evaluate(() => location.href);
  await user.visit(BLANK);
  await user.paste(`I am stuck at step 7 (see ${link}). Any idea?`);
  await user.sees("Step 7 of");
});

journey("the puzzles of several dropped files are listed with their numbers", async (user) => {
  await user.visit(BLANK);
  await user.drop(`# Two of them\n${PUZZLE}\n${CHAINED}\n`, sample("lines.json"));
  await user.sees("file 2");
  const rows = await user.page.locator("#open-result li").allInnerTexts();
  assert.deepEqual(
    rows.map((row) => /^(\d)\.\s+(\d×\d)[^]*(Line \d)/.exec(row).slice(1).join(" ")),
    ["1 9×9 Line 2", "2 9×9 Line 3", "1 6×6 Line 1"],
  );
});

journey("a title that the font lacks still gives a PDF, and the page says what is missing", async (user) => {
  await user.visit({ puzzle: JSON.stringify({ puzzle: PUZZLE, title: "Sunday 数独 🎉" }) });
  const [name, pdf] = await user.download("PDF");
  assert.deepEqual([name, pdf.slice(0, 5)], ["Sunday-数独.pdf", "%PDF-"]);
  await user.sees("The PDF lacks some characters of the title");

  await user.visit({ puzzle: "1".padEnd(81, ".") });
  await user.download("PDF");
  await user.sees("The PDF has no answer, since the puzzle has several solutions.");
});

journey("the SVG has the pencil marks as they stand", async (user) => {
  await user.visit({ puzzle: PUZZLE, mode: "play" });
  await user.keys.type(" 147");
  const [, svg] = await user.download("SVG");
  assert.equal(svg.match(/<text/g).length, 17 + 3);
});
