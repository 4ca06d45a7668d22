// What the tests share. They also run from a copy beside an installed tarball, and CHECKOUT then names the repository.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const CHECKOUT = process.env.CHECKOUT ?? join(import.meta.dirname, "../../..");

export const PUZZLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
export const SOLUTION = "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
export const SMALL = ".2.4...3....4...";
export const SEVERAL = "12343412........";
export const CLASHING = PUZZLE.replace("1.4", "1.1");

export const textOf = (path) => readFileSync(join(CHECKOUT, path), "utf8");
export const valuesOf = (line) => Array.from(line, (symbol) => Number(symbol) || 0);

/** The lines that the native command writes. */
export function command(...words) {
  return String(execFileSync(join(CHECKOUT, "target/debug/ninefold"), words))
    .trim()
    .split("\n");
}
