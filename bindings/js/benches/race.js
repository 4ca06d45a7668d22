// `node benches/race.js NINEFOLD FILE [PEER.js]` times the package beside the native command, on a file of classic
// puzzles. PEER.js is a module whose default export takes a line and returns its solution as one.
//
// The rounds take turns, so that a busy machine slows all alike. Every answer is checked.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { read, solve, solve_batch, to_array, to_strings } from "ninefold";

const ROUNDS = 9;
/** The command gets at least so many puzzles, so that its start does not count. */
const NATIVE_PUZZLES = 200_000;
/** Each runner repeats its work for at least this long in a round. */
const LEAST_MS = 400;

const [binary, file, peerPath] = process.argv.slice(2);
const lines = [...read(readFileSync(file))].map(({ puzzle }) => puzzle);
const values = to_array(lines);
const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
const [input, output] = [join(folder, "puzzles.txt"), join(folder, "solutions.txt")];
const copies = Math.ceil(NATIVE_PUZZLES / lines.length);
writeFileSync(input, `${lines.join("\n")}\n`.repeat(copies));

/** Each has the number of times that it solves the file, its work, and a way from its result to lines. */
const runners = {
  "native command, one thread": [
    copies,
    () => execFileSync(binary, ["solve", "--threads", "1", input, "-o", output]),
    () => readFileSync(output, "utf8").split("\n", lines.length),
  ],
  "solve_batch, typed array": [1, () => solve_batch(values).solutions, to_strings],
  "solve_batch, strings": [1, () => solve_batch(lines).solutions],
  "solve, one by one": [1, () => lines.map((line) => solve(line))],
};
if (peerPath) {
  const { default: peer } = await import(pathToFileURL(peerPath).href);
  runners.peer = [1, () => lines.map((line) => peer(line))];
}

const times = Object.keys(runners).map(() => []);
let expected;
for (let round = 0; round <= ROUNDS; round++) {
  Object.entries(runners).forEach(([name, [repeats, work, linesOf = (result) => result]], index) => {
    const started = performance.now();
    let [result, runs] = [undefined, 0];
    for (; performance.now() - started < LEAST_MS; runs++) result = work();
    // The first round only warms up.
    if (round) times[index].push((1000 * (performance.now() - started)) / (runs * repeats * lines.length));
    assert.deepEqual(linesOf(result), (expected ??= linesOf(result)), name);
  });
}
rmSync(folder, { recursive: true });

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const rows = Object.keys(runners).map((name, index) => {
  const ratios = times[index].map((time, round) => time / times[0][round]);
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(1));
  return [
    name,
    { "µs a puzzle": median(times[index]).toFixed(2), "times native": median(ratios).toFixed(1), least, most },
  ];
});
console.table(Object.fromEntries(rows));
