// Practice: the lessons, their positions, and the coach.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BINARY, journey, PUZZLE } from "./harness.js";

const json = (name) => JSON.parse(readFileSync(new URL(`../${name}`, import.meta.url), "utf8"));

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

    await user.keys.press("?");
    await user.sees("Look at");
    await user.keys.type("??");
    assert.equal(await user.text("#advice h2"), label);
    const [, cell, digit] = /(r\dc\d)[=-](\d)/.exec(await user.text("#advice .moves"));
    await user.cell(cell).click();
    await user.keys.type(digit);
    await user.sees("That is it");

    const first = await user.digits();
    await user.press("Another");
    await user.sees(`Practice: ${title}`);
    assert.notEqual(await user.digits(), first);
  });
}
