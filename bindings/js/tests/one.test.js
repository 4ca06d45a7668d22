// Single puzzles: their shapes, the errors, and agreement with the native command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as ninefold from "ninefold";
import { CHECKOUT, CLASHING, command, PUZZLE, SEVERAL, SMALL, SOLUTION, textOf, valuesOf } from "./common.js";

const { GaveUpError, NinefoldError, NoSolutionError, NotUniqueError, UnreadableError, solve } = ninefold;

test("a solution has the shape of its puzzle", () => {
  const rows = (line) => line.match(/.{4}/g).map(valuesOf);
  assert.equal(solve(PUZZLE), SOLUTION);
  assert.equal(solve({ puzzle: PUZZLE }), SOLUTION);
  assert.deepEqual(solve(valuesOf(PUZZLE)), valuesOf(SOLUTION));
  assert.deepEqual(solve(Int32Array.from(valuesOf(PUZZLE))), Uint8Array.from(valuesOf(SOLUTION)));
  assert.deepEqual(solve(rows(SMALL)), rows("3214142323414132"));
  assert.deepEqual(solve([...SMALL].map((symbol) => Number(symbol) || null)), valuesOf("3214142323414132"));
  for (const name of ["16x16.txt", "samurai.txt"]) {
    const cells = ninefold.to_array([textOf(`samples/${name}`)]);
    assert.deepEqual(solve(cells), ninefold.to_array([ninefold.run("solve", textOf(`samples/${name}`)).solution]));
  }
  assert.equal(solve(".O.D...R....D...", { symbols: "WORD" }), "ROWDWDORORDWDWRO");
});

test("every kind of sample is solved, explained and rated as by the command", () => {
  for (const name of ["16x16.txt", "samurai.txt", "killer.url", "lines.json", "drawn.txt"]) {
    const [text, path] = [textOf(`samples/${name}`), join(CHECKOUT, "samples", name)];
    const native = (job) => JSON.parse(command(job, "--json", path)[0]);
    assert.equal(ninefold.run("solve", text).solution, native("solve").solution, name);
    const moves = ({ steps }) => steps.map((step) => [step.technique, step.placements, step.eliminations]);
    assert.deepEqual(moves(ninefold.explain(text)), moves(native("explain")), name);
    assert.equal(ninefold.rate(text).er, native("rate").er, name);
  }
});

test("a seed names the same puzzles as it does for the command", () => {
  for (const options of [{}, { difficulty: "hard" }, { variant: "killer", size: 6 }, { variant: "jigsaw" }]) {
    const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
    const native = command("generate", "3", "--seed", "7", "--json", ...flags).map((line) => JSON.parse(line));
    const made = ninefold.generate_batch(3, { ...options, seed: 7 });
    const essence = ({ puzzle, solution, constraints, regions }) => [puzzle, solution, constraints, regions];
    assert.deepEqual(made.map(essence), native.map(essence));
    assert.equal(solve(structuredClone(made[2])), made[2].solution);
  }
  assert.deepEqual(
    ninefold.shuffle(PUZZLE, { copies: 2, seed: 3 }),
    command("shuffle", "--copies", "2", "--seed", "3", PUZZLE),
  );
  assert.equal(ninefold.canonical(ninefold.shuffle(PUZZLE)[0]), command("convert", "--canonical", PUZZLE)[0]);
});

test("solutions are counted and listed, and the true candidates found", () => {
  assert.deepEqual(ninefold.count(SEVERAL, { limit: Infinity }), { status: "multiple", count: 4, exact: true });
  assert.deepEqual(ninefold.count(SEVERAL, { limit: 3 }), { status: "multiple", count: 3, exact: false });
  assert.equal(new Set(ninefold.solutions(SEVERAL)).size, 4);
  assert.deepEqual(ninefold.candidates(SEVERAL).r3c1, [2, 4]);
  assert.equal(ninefold.study(PUZZLE).guesses, 25);
});

test("a puzzle without an answer throws an error of its kind", () => {
  for (const job of [solve, ninefold.hint, ninefold.explain, ninefold.rate]) {
    assert.throws(() => job(CLASHING), NoSolutionError);
    assert.throws(() => job(SEVERAL), NotUniqueError);
    assert.throws(() => job(PUZZLE.slice(1)), { name: "UnreadableError", message: /80 cells/ });
  }
  assert.throws(
    () => solve(SEVERAL),
    (error) => error instanceof NinefoldError && ninefold.solutions(SEVERAL).includes(error.solution),
  );
  assert.equal(ninefold.run("solve", CLASHING).status, "none");
  assert.throws(() => ninefold.count(".".repeat(81), { limit: 0, timeout: 0.01 }), GaveUpError);
  assert.throws(() => ninefold.generate({ size: 4, difficulty: "extreme", timeout: 0.01 }), GaveUpError);
});

test("a wrong argument is named, and leaves the engine sound", () => {
  const refusals = [
    [() => solve(PUZZLE, { frist: true }), RangeError, /frist/],
    [() => solve(PUZZLE, { variant: "diagonals?" }), RangeError, /diagonals/],
    [() => solve(PUZZLE, { timeout: -1 }), RangeError, /timeout/],
    [() => solve(PUZZLE, "diagonal"), TypeError, /options/],
    [() => solve(42), TypeError, /number/],
    [() => solve(undefined), TypeError, /undefined/],
    [() => solve(valuesOf(SMALL).with(0, 2.5)), UnreadableError, /2\.5/],
    [() => solve(valuesOf(SMALL).with(0, Infinity)), UnreadableError, /Infinity/],
    [() => solve(valuesOf(PUZZLE).with(1, 10)), UnreadableError, /10/],
    [() => solve(valuesOf(PUZZLE).slice(1).with(1, 12)), UnreadableError, /80 cells/],
    [() => solve(PUZZLE.match(/.{9}/g)), UnreadableError, /join rows/],
    [() => solve(Buffer.from(`${PUZZLE}\n`)), UnreadableError, /read\(\)/],
    [() => ninefold.count(PUZZLE, { limit: NaN }), RangeError, /limit/],
    [() => ninefold.hint(PUZZLE, { progress: SMALL }), UnreadableError, /progress/],
    [() => ninefold.hint(PUZZLE, { progress: `5${PUZZLE.slice(1)}` }), RangeError, /r1c1/],
    [() => ninefold.run("slove", PUZZLE), RangeError, /slove/],
    [() => ninefold.generate("hard"), TypeError, /difficulty/],
    [() => ninefold.generate({ grade: "hard" }), RangeError, /`grade`.*difficulty.*variant,/],
  ];
  for (const [call, kind, words] of refusals) {
    assert.throws(call, (error) => error instanceof kind && words.test(error.message), String(call));
  }
  assert.equal(solve(PUZZLE), SOLUTION);
});

test("a file is read as it was saved, and its damage is thrown or kept", () => {
  const text = `${PUZZLE}\r\n${PUZZLE.slice(1)}\r\n\r\n${SOLUTION}\r\n`;
  for (const content of [text, gzipSync(text), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    const [first, damage, last] = ninefold.read(content, { errors: "keep" });
    assert.deepEqual([first.puzzle, last.puzzle, last.line], [PUZZLE, SOLUTION, 4]);
    assert.match(damage.message, /line 2: found 80 cells/);
  }
  assert.throws(() => [...ninefold.read(text)], UnreadableError);
  const [killer] = ninefold.read(textOf("samples/killer.url"));
  assert.equal(solve(killer), solve(textOf("samples/killer.json")));
});

test("the lazy entry loads the engine only when it is told to", () => {
  const program = `
    import { readFileSync } from "node:fs";
    import { load, solve } from "ninefold/lazy";
    load(readFileSync(new URL(import.meta.resolve("ninefold/engine.wasm")))).then(() => console.log(solve("${PUZZLE}")));`;
  const options = { cwd: import.meta.dirname, input: program, encoding: "utf8" };
  assert.equal(execFileSync(process.execPath, ["--input-type=module"], options), `${SOLUTION}\n`);
});

test("a draft is counted, added to and minimized", () => {
  assert.equal(ninefold.estimate(SEVERAL).high, 4);
  const { constraint, solutions } = ninefold.suggest(".".repeat(16)).find((each) => each.constraint);
  assert.equal(ninefold.count(".".repeat(16), { constraints: [constraint] }).count, solutions.estimate);
  assert.equal(ninefold.minimize(SOLUTION, { seed: 5 }).puzzle, command("minimize", "--seed", "5", SOLUTION)[0]);
  assert.throws(() => ninefold.minimize(SEVERAL), NotUniqueError);
  assert.throws(() => ninefold.suggest(CLASHING), NoSolutionError);
});
