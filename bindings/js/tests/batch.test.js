// Batches, whose quick way for classic grids must agree with the way for single puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as ninefold from "ninefold";
import { CLASHING, PUZZLE, SEVERAL, SMALL, SOLUTION, textOf, valuesOf } from "./common.js";

const MIXED = [PUZZLE, SMALL, CLASHING, "oops", ".".repeat(81), null, { puzzle: PUZZLE }, PUZZLE.replace("4", "x?")];
const STATUSES = ["unique", "unique", "none", "unreadable", "multiple", "unreadable", "unique", "unreadable"];

test("each row of a mixed list gets its own answer", () => {
  const solved = ninefold.solve_batch(MIXED);
  assert.deepEqual(solved.status, STATUSES);
  assert.deepEqual([...solved.errors.keys()], [3, 5, 7]);
  assert.deepEqual(solved.solutions.with(4, ""), [SOLUTION, "3214142323414132", null, null, "", null, SOLUTION, null]);

  const counted = ninefold.count_batch(MIXED.values(), { limit: 50 });
  assert.deepEqual(counted.status, STATUSES);
  assert.deepEqual([...counted.counts, ...counted.exact], [1, 1, 0, 0, 50, 0, 1, 0, 1, 1, 1, 0, 0, 0, 1, 0]);
  const rated = ninefold.rate_batch(MIXED, { cap: 2 });
  assert.deepEqual(rated.status, STATUSES);
  assert.deepEqual([...rated.er.slice(0, 3), ...rated.grade.slice(0, 3)], [Infinity, 1.2, NaN, null, "easy", null]);
  const { forms } = ninefold.canonical_batch([PUZZLE, SMALL, ".".repeat(64)]);
  assert.deepEqual(forms, [ninefold.canonical(PUZZLE), ninefold.canonical(SMALL), null]);
});

test("a long typed array of any type is answered in order, around its damage", () => {
  const lines = [...ninefold.read(textOf("samples/classic.txt"))].flatMap(({ puzzle }) =>
    ninefold.shuffle(puzzle, { copies: 900 }),
  );
  const values = ninefold.to_array(lines.slice(0, 4500));
  assert.equal(values.length, 4500 * 81);
  for (const [Type, damage] of [
    [Uint8Array, 10],
    [Int32Array, 257],
    [Float64Array, 1.5],
  ]) {
    const damaged = Type.from(values).with(3000 * 81, damage);
    const { solutions, status, errors } = ninefold.solve_batch(damaged);
    assert.deepEqual([[...errors.keys()], new Set(status.toSpliced(3000, 1))], [[3000], new Set(["unique"])]);
    assert.ok(solutions.subarray(3000 * 81, 3001 * 81).every((value) => value === 0));
    for (const row of [0, 2047, 2048, 2999, 3001, 4499]) {
      assert.deepEqual([...solutions.subarray(row * 81, (row + 1) * 81)], valuesOf(ninefold.solve(lines[row])));
    }
  }
});

test("rules and other sizes apply to a typed array", () => {
  const small = ninefold.to_array([SEVERAL, ".".repeat(16)]);
  assert.deepEqual([...ninefold.count_batch(small, { cells: 16 }).counts], [4, 288]);
  assert.deepEqual(ninefold.to_strings(small, { cells: 16 }), [SEVERAL, ".".repeat(16)]);
  const diagonal = ninefold.to_array([textOf("samples/diagonal.txt")]);
  assert.deepEqual(ninefold.solve_batch(diagonal).status, ["multiple"]);
  assert.deepEqual(ninefold.solve_batch(diagonal, { first: true }).status, ["solved"]);
  assert.deepEqual(ninefold.solve_batch(diagonal, { variant: "diagonal" }).status, ["unique"]);
});

test("a batch that is wrong as a whole is refused", () => {
  assert.throws(() => ninefold.solve_batch(PUZZLE), TypeError);
  assert.throws(() => ninefold.solve_batch(new Uint8Array(80)), /80 values/);
  assert.throws(() => ninefold.solve_batch([PUZZLE], { frist: true }), /frist/);
  assert.throws(() => ninefold.to_array([PUZZLE, SMALL]), /row 1: found 16 cells/);
  assert.deepEqual(ninefold.solve_batch([]).solutions, []);
});

test("a 0 beside dots is not taken for a blank unless the reader does so", () => {
  const fromZero = PUZZLE.replace(/\d/g, (digit) => String(Number(digit) - 1));
  assert.deepEqual(ninefold.solve_batch([fromZero, PUZZLE.replaceAll(".", "0")]).status, ["unreadable", "unique"]);
});
