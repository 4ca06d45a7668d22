// Stepping through an explanation, on the page and in the file of `explain --html`, and replaying a search.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BINARY, CHAINED, ESCARGOT, journey, PHONE, PUZZLE, sample, SOLUTION } from "./harness.js";

journey("steps go forwards and back, with their chains as arrows", async (user) => {
  await user.visit({ puzzle: CHAINED, mode: "explain" });
  await user.sees("Expert 4.6");
  await user.page.getByLabel("Skip singles").check();
  await user.press("Next step");
  await user.keys.press("ArrowRight");
  assert.match(await user.text(".step"), /Skyscraper[^]*Row 3 and row 5 each have two places for 6/);
  await user.hears("r1c7", "candidates 6 8");
  // Three links with their heads, and a stroke through each of two candidates; two of the chain's four ends are square.
  assert.equal(await user.page.locator(".step-marks path").count(), 3 * 2 + 2 + 2);

  await user.page.reload();
  await user.sees("Row 3 and row 5");
  await user.press("Next step");
  await user.hears("r1c7", "candidates 8");
  await user.press("Previous step");
  await user.hears("r1c7", "candidates 6 8");
  await user.press("End");
  await user.sees("Solved");
  assert.match(await user.digits(), /^\d{81}$/);
});

journey("an explanation starts from the player's digits, unless one is wrong", async (user) => {
  await user.visit({ puzzle: PUZZLE, progress: SOLUTION.slice(0, 78).padEnd(81, "."), mode: "explain" });
  await user.sees("Step 1 of 3");
  await user.page.getByLabel("Start from where I am").uncheck();
  await user.sees(/Step 1 of \d\d/);
  await user.visit({ puzzle: PUZZLE, progress: ".6".padEnd(81, "."), mode: "explain" });
  await user.sees("Your game has a mistake");
  await user.visit({ puzzle: "1".padEnd(81, "."), mode: "explain" });
  await user.press("Check the clues");
  await user.sees("Several solutions");
});

journey("the file of `explain --html` works with no server", async (user) => {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  const title = "</script><script>document.body.remove()</script>/* modules */ $& <!--";
  const input = `${CHAINED}\n${JSON.stringify({ ...JSON.parse(sample("lines.json")), title })}\n`;
  execFileSync(BINARY, ["explain", "--html", join(folder, "steps.html")], { input });
  const requests = [];
  user.page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
  await user.page.goto(pathToFileURL(join(folder, "steps.html")).href);
  await user.sees("Expert 4.6");
  await user.page.getByRole("button", { name: /Skyscraper/ }).click();
  await user.hears("r1c7", "candidates 6 8");
  await user.keys.press("ArrowRight");
  await user.hears("r1c7", "candidates 8");
  await user.page.getByLabel("Puzzle", { exact: true }).selectOption({ index: 1 });
  await user.sees(title);
  assert.equal(await user.text("#about h2"), title);
  assert.deepEqual(
    requests.filter((url) => !url.endsWith("steps.html")),
    [],
  );

  await user.press("Next step");
  await user.reload();
  await user.sees("Step 2 of");
  assert.equal(await user.text("#about h2"), title);
  await user.page.goBack();
  await user.hears("r1c7", "candidates 8");
  assert.equal(await user.page.getByLabel("Puzzle", { exact: true }).evaluate((picker) => picker.selectedIndex), 0);
  rmSync(folder, { recursive: true });
});

journey("a search is played, paused and stepped, and ends at the solution", async (user) => {
  await user.visit({ puzzle: PUZZLE, mode: "search" });
  await user.sees("0 of 156");
  await user.press("Play");
  await user.page.getByRole("gridcell", { name: /guess/ }).first().waitFor();
  await user.press("Pause");
  const paused = Number.parseInt(await user.text("#search-count"));
  await user.press("Next event");
  await user.sees(`${paused + 1} of 156`);

  while (!(await user.page.getByRole("gridcell", { name: /dead end/ }).count())) await user.keys.press("ArrowRight");
  assert.ok(await user.page.getByRole("gridcell", { name: /forced/ }).count());
  const atDeadEnd = await user.digits();
  await user.keys.press("ArrowRight");
  await user.sees("Backtrack");
  assert.ok((await user.digits()).replaceAll(".", "").length < atDeadEnd.replaceAll(".", "").length);
  await user.keys.press("ArrowLeft");
  assert.equal(await user.digits(), atDeadEnd);

  await user.page.getByLabel("Speed").fill("8");
  await user.press("Play");
  await user.sees("Solved.");
  assert.equal(await user.digits(), SOLUTION);
  const effort = JSON.parse(execFileSync(BINARY, ["study", "--json", PUZZLE]));
  for (const name of ["guesses", "backtracks", "depth"])
    assert.equal(await user.text(`#count-${name}`), `${effort[name]}`);
  assert.deepEqual(await user.page.locator("#runs td").allInnerTexts(), ["25", "19", "9"]);
});

journey("each random run is another, and its address repeats it", async (user) => {
  await user.visit({ puzzle: PUZZLE, mode: "search" });
  await user.sees("0 of 156");
  await user.page.getByLabel("Digit to try first").selectOption("Random");
  for (let runs = 2; runs < 8; runs++) {
    await user.page
      .locator("#runs tr")
      .nth(runs - 1)
      .waitFor();
    if (runs < 7) await user.press("Another random run");
  }
  const guesses = await user.page.locator("#runs td:first-of-type").allInnerTexts();
  assert.ok(new Set(guesses.slice(1)).size > 1);
  const run = await user.text("#runs [aria-current=true]");
  await user.reload();
  assert.equal(await user.text("#runs [aria-current=true]"), run);
});

journey("a search says that its solution is one of several", async (user) => {
  await user.visit({ puzzle: "12343412........", mode: "search", event: 1000 });
  await user.sees("That is one solution, but the puzzle has several.");
});

journey("Skip singles has no effect where it is hidden", async (user) => {
  await user.visit({ puzzle: CHAINED, mode: "explain" });
  await user.page.getByLabel("Skip singles").check();
  await user.paste(`...${SOLUTION.slice(3)}`);
  await user.sees("Step 1 of 3");
  await user.press("Next step");
  await user.sees("Step 2 of 3");
});

journey("runs under other rules are compared, and a long one is cut short", async (user) => {
  await user.visit({ puzzle: PUZZLE, mode: "search" });
  await user.sees("0 of 156");
  await user.page.getByLabel("Locked candidates").check();
  await user.sees("These rules need no guess here.");
  assert.deepEqual(await user.page.locator("#runs td:first-of-type").allInnerTexts(), ["25", "0"]);

  await user.visit({ puzzle: PUZZLE, mode: "search", rules: "naked-single", cell_order: "first" });
  await user.sees(/The replay shows the first 10,000 of [\d,]+ events\./);
  await user.press("End");
  await user.sees(/The replay ends here\. The (whole search found the solution|search was stopped)/);
});

journey(
  "a step unfolds a reason at a time under its assumption, and its notation has a key",
  async (user) => {
    await user.visit({ puzzle: ESCARGOT, mode: "explain" });
    await user.page.locator(".steps button", { hasText: "forcing chain" }).first().click();
    const before = await user.digits();
    assert.equal(await user.page.locator(".reasons li").count(), 0);
    await user.press("Next reason");
    const [, cell] = /Suppose that (r\dc\d)/.exec(await user.text(".reasons"));
    await user.keys.press("ArrowDown");
    assert.equal(await user.page.locator(".reasons li").count(), 2);
    assert.match(await user.cell(cell).getAttribute("aria-label"), /assumed|look here/);
    assert.notEqual(await user.digits(), before);
    await user.press("Whole step");
    assert.equal(await user.digits(), before);
    await user.sees(/^But /);

    await user.page.locator(".steps button", { hasText: "AIC" }).first().click();
    await user.page.getByText("How to read this").tap();
    await user.sees("A strong link");
  },
  PHONE,
);
