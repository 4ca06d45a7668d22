// `node tools/exercises.js NINEFOLD` writes exercises.json anew, which is needed when a lesson is added or the order of
// the techniques changes. It generates puzzles from a fixed seed, and keeps for each lesson those whose explanations
// reach its technique with the fewest other difficulties. It takes a few minutes.

import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

const PUZZLES_FOR_A_LESSON = 4;
const ORDERS = [
  ["200", "--difficulty", "medium"],
  ["40000", "--rating", "2.6-7.4"],
  ["300", "--rating", "7.5-8.4"],
];

const [binary = "ninefold"] = process.argv.slice(2);
const pathOf = (/** @type {string} */ name) => join(import.meta.dirname, "..", name);
/** @type {{ techniques: { name: string }[] }[]} */
const families = JSON.parse(readFileSync(pathOf("lessons.json"), "utf8"));
/** @type {Map<string, { puzzle: string, others: number }[]>} */
const found = new Map(families.flatMap(({ techniques }) => techniques.map(({ name }) => [name, []])));

for (const order of ORDERS) {
  const made = spawn(binary, ["generate", ...order, "--seed", "1"], { stdio: ["ignore", "pipe", "inherit"] });
  const explained = spawn(binary, ["explain", "--json"], { stdio: [made.stdout, "pipe", "inherit"] });
  for await (const line of createInterface({ input: explained.stdout })) {
    /** @type {{ puzzle: string, summary: { technique: string, count: number }[] }} */
    const { puzzle, summary } = JSON.parse(line);
    const harder = summary.filter(({ technique }) => !/single|full-house/.test(technique));
    const others = harder.reduce((sum, { count }) => sum + count, 0);
    for (const { technique } of summary) found.get(technique)?.push({ puzzle, others });
  }
}

const best = [...found].map(([name, puzzles]) => {
  console.error(`${name}: ${puzzles.length}`);
  const plainest = puzzles.sort((a, b) => a.others - b.others).slice(0, PUZZLES_FOR_A_LESSON);
  return [name, plainest.map(({ puzzle }) => puzzle)];
});
writeFileSync(pathOf("exercises.json"), `${JSON.stringify(Object.fromEntries(best), null, 1)}\n`);
