// Practice: the lessons, their positions, and the coach.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BINARY, journey, PUZZLE } from "./harness.js";

const json = (name) => JSON.parse(readFileSync(new URL(`../${name}`, import.meta.url), "utf8"));

/** Asks for a position without the pauses of real clicks, and waits for it. */
async function practise(user, name) {
  await user.page.evaluate((name) => {
    document.querySelector("#practice").click();
    const choose = () => {
      if (!document.querySelector("dialog[open]")) return setTimeout(choose);
      document.querySelector("#technique").value = name;
      document.querySelector("#practice-form .primary").click();
    };
    choose();
  }, name);
  await user.page.waitForFunction((name) => location.hash.endsWith(`practice=${name}`), name);
}

test("each lesson has puzzles, and the explanation of each uses its technique", () => {
  const exercises = json("exercises.json");
  const names = json("lessons.json").flatMap(({ techniques }) => techniques.map(({ name }) => name));
  assert.deepEqual(Object.keys(exercises), names);
  for (const [name, puzzles] of Object.entries(exercises)) {
    const lines = String(execFileSync(BINARY, ["explain", "--json"], { input: puzzles.join("\n"), maxBuffer: 1e8 }));
    const uses = (line) => JSON.parse(line).steps.some(({ technique }) => technique === name);
    assert.ok(puzzles.length && lines.trim().split("\n").every(uses), `run tools/exercises.js for ${name}`);
  }
});

journey("the hint for each position is of its technique, and only the last position is kept", async (user) => {
  await user.visit({ puzzle: PUZZLE, mode: "play" });
  for (const { name } of json("lessons.json").flatMap(({ techniques }) => techniques)) {
    await practise(user, name);
    await user.keys.press("?");
    await user.sees("Look at");
    await user.keys.press("?");
    const [task, hint] = [await user.text("#coach h2"), await user.text("#advice h2")];
    assert.equal(task.toLowerCase(), `practice: ${hint}`.toLowerCase());
  }
  await user.press("Recent");
  assert.equal(await user.page.locator(".games li").count(), 2);
});

journey("a puzzle that gives no position is passed over for the next", async (user) => {
  const [puzzle] = json("exercises.json")["x-wing"];
  const easy = json("exercises.json")["naked-single"][0];
  await user.page.route("**/exercises.json", (route) => route.fulfill({ json: { "x-wing": [easy, easy, puzzle] } }));
  await user.visit({ puzzle: PUZZLE, mode: "play" });
  await user.page.evaluate(() => (crypto.getRandomValues = (seeds) => seeds));
  await practise(user, "x-wing");
  await user.sees("Practice: X-wing");
});

for (const [label, title] of [
  ["Naked single", "naked single"],
  ["X-wing", "X-wing"],
]) {
  journey(`a position for the ${title} has it as its next move, and the coach sees it made`, async (user) => {
    await user.visit({ puzzle: PUZZLE, mode: "explain" });
    await user.press("Practice");
    await user.page.getByRole("combobox", { name: "Technique" }).selectOption(label);
    assert.ok((await user.text("#lesson")).length > 150);
    await user.press("Give me a position");
    await user.sees(`Practice: ${title}`);
    await user.reload();
    await user.sees(`Practice: ${title}`);

    const first = await user.digits();
    await user.keys.press("?");
    await user.sees("Look at");
    await user.keys.type("??");
    assert.equal(await user.text("#advice h2"), label);
    const [, cell, digit] = /(r\dc\d)[=-](\d)/.exec(await user.text("#advice .moves"));
    await user.cell(cell).click();
    await user.keys.type(digit);
    await user.sees("That is it");

    await user.press("Start again");
    await user.sees("The easiest move here");
    assert.equal(await user.digits(), first);

    await user.changeBy("Another");
    await user.sees(`Practice: ${title}`);
    assert.notEqual(await user.digits(), first);
  });
}
