// The declarations are held to what the engine really takes and gives, and the manual to what it really does.

import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { generate, run } from "ninefold";
import ts from "typescript";
import { CLASHING, PUZZLE, SEVERAL, SMALL, textOf } from "./common.js";

const LINES = textOf("samples/lines.json");
const BROKEN = { puzzle: "13..............", constraints: [{ type: "cage", sum: 3, cells: ["r1c1", "r1c2"] }] };
const CHAINED = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/** Between them, their replies have every field. */
const CALLS = [
  ["solve", SMALL, { progress: "12.4...3....4..." }],
  ["solutions", SEVERAL],
  ["count", SEVERAL],
  ["candidates", SEVERAL],
  ["check", CLASHING],
  ["check", BROKEN],
  ["check", { puzzle: SMALL, solution: "3214142323414132" }, { minimal: true, score: true }],
  ["check", BROKEN, { conflict: true }],
  ["check", SEVERAL],
  ["check", { ...BROKEN, puzzle: SMALL }],
  ["broken", BROKEN],
  ["estimate", SEVERAL],
  ["suggest", SEVERAL],
  ["minimize", LINES],
  ["hint", LINES, { illustrated: true }],
  ["hint", CHAINED, { technique: "forcing" }],
  ["hint", "3214142323414132"],
  ["hint", SEVERAL],
  ["explain", SMALL, { illustrated: true }],
  ["rate", PUZZLE],
  ["rate", PUZZLE, { cap: 2 }],
  ["study", BROKEN, { trace: true }],
  ["study", SEVERAL, { trace: true }],
  ["study", SEVERAL, { no_search: true }],
  ["convert", SMALL],
  ["prompt", SMALL],
  ["shuffle", PUZZLE],
  ["print", SMALL, { to: "svg" }],
  ["board", LINES],
];

/** The engine lists them when it meets another. */
function choicesIn(call) {
  try {
    call();
  } catch ({ message }) {
    return message.split(/expected|the choices are/)[1]?.match(/(?<=`)\w+(?=`)|(?<= )[a-z]+(?=,|$)/g) ?? [];
  }
  assert.fail("it was not refused");
}

/** A program beside the tests, which finds the package as they do. */
async function withProgram(name, text, use) {
  const path = join(import.meta.dirname, name);
  writeFileSync(path, text);
  try {
    return await use(path);
  } finally {
    rmSync(path);
  }
}

test("the declarations have each job, each field of its request, and each field of its reply", async () => {
  const jobs = choicesIn(() => run("?", SMALL));
  assert.deepEqual(new Set(CALLS.map(([job]) => job)), new Set(jobs));
  const keysOf = (type, names) =>
    `(${JSON.stringify(Object.fromEntries(names.map((name) => [name, 0])))}) satisfies Record<keyof ${type}, 0>;`;
  const program = [
    'import { type Generated, type Replies, type Requests, solve, solve_batch } from "ninefold";',
    keysOf("Requests", jobs),
    ...jobs.map((job) =>
      keysOf(
        `Requests["${job}"]`,
        choicesIn(() => run(job, SMALL, { "?": 1 })),
      ),
    ),
    ...CALLS.map(([job, ...rest]) => `(${JSON.stringify(run(job, ...rest))}) satisfies Replies["${job}"];`),
    `(${JSON.stringify(generate({ size: 4, variant: "jigsaw", rated: true }))}) satisfies Generated;`,
    'solve("") satisfies string; solve([[0]]) satisfies number[][]; solve(new Int8Array()) satisfies Uint8Array;',
    'solve_batch(new Uint8Array()).solutions satisfies Uint8Array; solve_batch([""]).solutions satisfies (string | null)[];',
    "// @ts-expect-error",
    'solve("", { frist: true });',
  ];
  const options = { strict: true, noEmit: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2020.d.ts"], types: [] };
  const faults = await withProgram("use.ts", program.join("\n"), (path) =>
    ts.getPreEmitDiagnostics(ts.createProgram([path], options)),
  );
  assert.deepEqual(
    faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n").slice(0, 400)),
    [],
  );
});

test("the examples of the manual give what their comments say", async () => {
  const blocks = ["docs/javascript.md", "bindings/js/README.md"].flatMap((path) =>
    textOf(path).match(/(?<=```js\n)[^`]+/g),
  );
  assert.ok(blocks.length > 3);
  for (const [index, block] of blocks.entries()) {
    const program = `import assert from "node:assert/strict";\n${block.replaceAll(/^(.+); \/\/ (.+)$/gm, "assert.deepEqual($1, $2);")}`;
    await withProgram(`example-${index}.js`, program, (path) => import(pathToFileURL(path)));
  }
});
