// Games on the device: resuming, the list of recent ones, the grade and the timer.

import assert from "node:assert/strict";
import { CHAINED, journey, PUZZLE, sample, SOLUTION, startServer } from "./harness.js";

const GAME = { puzzle: PUZZLE, mode: "play" };
const recentGames = async (user) => {
  await user.press("Recent");
  return user.page.locator(".games .game").allInnerTexts();
};

journey("the bare address resumes the last game in a new tab, with its undo and redo", async (user) => {
  await user.visit(GAME);
  await user.keys.type("1");
  await user.keys.press("ArrowRight");
  await user.keys.type("79");
  await user.keys.press("Control+z");
  const later = await user.otherTab();
  await user.page.close();

  await later.visit();
  await later.hears("r1c3", "7");
  await later.press("Redo");
  await later.hears("r1c3", "9");
  for (let presses = 0; presses < 3; presses++) await later.press("Undo");
  assert.equal(await later.digits(), PUZZLE);
  assert.equal(await later.button("Undo").getAttribute("aria-disabled"), "true");
});

journey("undo after a reload also takes back a change of the rules", async (user) => {
  await user.visit({ puzzle: sample("diagonal.txt"), mode: "clues" });
  await user.page.getByRole("checkbox", { name: "Diagonal" }).check();
  await user.sees("One solution");
  await user.reload();
  await user.press("Undo");
  await user.sees("Several solutions");
});

journey("recent games are listed, resumed, removed and put back", async (user) => {
  await user.visit(GAME);
  await user.keys.type("1");
  await user.sees("Hard");
  await user.visit({ puzzle: sample("killer.json"), mode: "play" });
  // The link to a puzzle must not cost the game that is under way on it.
  await user.visit(GAME);
  const games = await recentGames(user);
  assert.equal(games.length, 3);
  assert.match(games[0], /9×9 classic[^]*64 cells to go[^]*Open now/);
  assert.match(games[2], /Hard · 63 cells to go/);

  await user.page
    .locator(".games li")
    .nth(2)
    .getByRole("button", { name: /Remove/ })
    .click();
  await user.press("Put it back");
  await user.page
    .locator(".games li")
    .nth(1)
    .getByRole("button", { name: /Remove/ })
    .click();
  await user.page.getByRole("button", { name: /63 cells/ }).click();
  await user.hears("r1c2", "1");
  assert.equal((await recentGames(user)).length, 2);
});

journey("clearing the clues puts the game aside, and undo and redo lead from one to the other", async (user) => {
  await user.visit(GAME);
  await user.keys.type("1");
  await user.tab("Clues");
  await user.press("Clear the clues");
  await user.keys.type("7");
  for (const way of ["Undo", "Undo"]) await user.press(way);
  assert.equal(await user.digits(), PUZZLE);
  for (const way of ["Undo", "Redo", "Redo", "Redo"]) await user.press(way);
  assert.equal(await user.digits(), "7".padEnd(81, "."));
  assert.match((await recentGames(user))[1], /63 cells to go/);
  await user.page.goBack();
  await user.page.getByRole("dialog").waitFor({ state: "hidden" });
});

journey("two tabs that go on with one game keep both of its courses", async (user) => {
  const other = await user.otherTab();
  await user.visit(GAME);
  await other.visit();
  await other.keys.type("1");
  await user.keys.type("6");
  await user.visit({ puzzle: CHAINED });
  assert.equal((await recentGames(user)).filter((game) => game.includes("63 cells")).length, 2);
});

journey("a game that was stored in the first format opens whole", async (user) => {
  const present = `puzzle=${PUZZLE}&progress=${".1".padEnd(81, ".")}`;
  const notes = { name: "9×9 classic", mode: "play", blanks: 63, seconds: 3725, solved: false, grade: "hard", seen: 1 };
  const game = { version: 1, present, past: [[88, 0, ""]], future: [], notes };
  await user.page.addInitScript((text) => {
    if (location.protocol !== "http:") return;
    localStorage.setItem("ninefold game 1-2", text);
    localStorage.setItem("ninefold game damaged", '{"version": 1, "present": 7}');
  }, JSON.stringify(game));
  await user.visit();
  await user.hears("r1c2", "1");
  await user.sees(/^1:02:0\d$/);
  await user.press("Undo");
  assert.equal(await user.digits(), PUZZLE);
});

journey("where nothing can be stored, the page says so and goes on", async (user) => {
  await user.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await user.visit(GAME);
  await user.keys.type("1");
  await user.sees("This browser does not let the game be saved.");
  await user.press("Undo");
  await user.hears("r1c2", "empty");
});

journey("the timer runs, survives a reload, stops at the solution, and can be hidden", async (user) => {
  await user.visit({ puzzle: `.${SOLUTION.slice(1)}`, mode: "play" });
  await user.sees("Easy");
  await user.sees(/^0:0[1-9]$/);
  await user.reload();
  assert.notEqual(await user.text("#timer"), "0:00");
  await user.keys.type("4");
  await user.sees(/Solved in 0:\d\d/);
  const time = await user.text("#timer");
  await user.page.waitForTimeout(1100);
  assert.equal(await user.text("#timer"), time);

  await user.page.getByRole("button", { name: /Hide the timer/ }).click();
  await user.reload();
  await user.button("Show the timer").waitFor();
  await user.sees("Every digit is right.");
  assert.doesNotMatch(await user.text("main"), /\d:\d\d/);
});

journey("a request that fails during a reload leaves the address alone", async (user) => {
  const { url, stop } = await startServer();
  const fields = { ...GAME, progress: ".1".padEnd(81, ".") };
  await user.page.route(/api\/board|\.wasm/, (route) => route.abort(), { times: 1 });
  try {
    await user.page.goto(`${url}#${new URLSearchParams(fields)}`);
    await user.sees("No answer");
    assert.doesNotMatch(await user.text("body"), /damaged/);
    assert.deepEqual(await user.address(), fields);
    await user.press("Try again");
    await user.hears("r1c2", "1");
  } finally {
    await stop();
  }
});

journey("damaged pencil marks in a link do not cost its digits", async (user) => {
  await user.visit({ ...GAME, progress: ".1".padEnd(81, "."), marks: "--7-" });
  await user.sees("The link is damaged.");
  await user.hears("r1c2", "1");
});
