// The workbench's editor: drawing each family of shapes, changing and deleting, by mouse, touch and keyboard.

import assert from "node:assert/strict";
import { journey, PHONE } from "./harness.js";

const cells = (names) => names.split(" ");

async function begin(user, size = 9) {
  await user.visit({ puzzle: ".".repeat(size * size), mode: "set" });
  await user.button("Digits").waitFor();
}

async function fillIn(user, label, text) {
  await user.retype(label, text);
  await user.keys.press("Enter");
}

/** For each family: the tool, its strokes, what is then typed, and the constraint that results. */
const FAMILIES = [
  ["Cage", ["r1c1 r1c2 r2c2 r1c2 r1c3"], "21", { type: "cage", cells: cells("r1c1 r1c2 r2c2 r1c3"), sum: 21 }],
  ["Thermometer", ["r9c1 r7c3 r7c5 r7c4"], "", { type: "thermometer", cells: cells("r9c1 r8c2 r7c3 r7c4") }],
  ["Arrow", ["r5c5 r4c6 r3c6"], "", { type: "arrow", bulb: ["r5c5"], line: cells("r5c5 r4c6 r3c6") }],
  ["Black dot", ["r3c7.45"], "3", { type: "ratio", ratio: 3, cells: cells("r3c7 r3c8") }],
  ["Greater-than sign", ["r6c9 r5c9"], "", { type: "greater-than", cells: cells("r6c9 r5c9") }],
  ["Odd cell", ["r4c1"], "", { type: "odd", cell: "r4c1" }],
  [
    "Quadruple",
    ["r8c8 r8c9 r9c9 r9c8"],
    "47",
    { type: "quadruple", digits: [4, 7], cells: cells("r8c8 r8c9 r9c9 r9c8") },
  ],
  ["Sandwich", ["r0c8"], "0", { type: "sandwich", sum: 0, clue: "r0c8" }],
  ["Little killer", ["r10c7 r9c6"], "30", { type: "little-killer", sum: 30, clue: "r10c7", first: "r9c6" }],
  ["Clone", ["r5c1 r5c2", "r2c7 r2c8"], "", { type: "clone", cells: cells("r5c1 r5c2"), copies: cells("r2c7 r2c8") }],
  ["Sum", ["r6c1 r6c2"], "9", { type: "sum", total: 9, cells: cells("r6c1 r6c2") }],
];

for (const [hand, options] of Object.entries({ mouse: {}, finger: PHONE })) {
  journey(
    `each family of shapes is drawn with a ${hand}, and undone`,
    async (user) => {
      await begin(user);
      const drawn = [];
      for (const [tool, strokes, figures, constraint] of FAMILIES) {
        await user.tool(tool);
        for (const stroke of strokes) await user.draw(stroke);
        for (const figure of figures) await user.press(figure);
        drawn.push(constraint);
        await user.has(...drawn);
      }
      await user.reload();
      while ((await user.button("Undo").getAttribute("aria-disabled")) === "false") await user.changeBy("Undo");
      await user.has();
    },
    options,
  );
}

journey("every tool of the catalogue makes a constraint that the engine takes", async (user) => {
  await begin(user);
  const tools = await user.page
    .locator("#all-tools optgroup")
    .evaluateAll((groups) =>
      groups.flatMap(({ label, children }) => [...children].map(({ value, text }) => [label, value, text])),
    );
  const strokes = { "Outside the grid": "r0c2 r1c1", "In one cell": "r5c5", "Between two cells": "r5c5 r5c6" };
  assert.ok(tools.length > 60, `${tools.length} tools`);
  for (const [family, type, name] of tools.filter(([family, type]) => !/Made of/.test(family) && type !== "regions")) {
    await user.tool(name);
    if (family !== "For the whole grid") await user.draw(strokes[family] ?? "r5c5 r5c8");
    if (/clone|equal-sums|same-values/.test(type)) await user.draw("r1c1 r1c4");
    await user.page.getByRole("gridcell").first().focus();
    await user.keys.press("Enter");
    await user.page.waitForFunction((type) => decodeURIComponent(location.hash).includes(`"type":"${type}"`), type);
    await user.keys.press("Delete");
  }
  await user.has();
});

journey("the keyboard alone draws a cage, a bent line and a clue outside", async (user) => {
  await begin(user);
  const keys = async (names) => {
    await user.cell(await user.cursor()).focus();
    for (const name of names.split(" ")) await user.keys.press(name);
  };
  await user.tool("Cage");
  await keys("Shift+ArrowRight Shift+ArrowDown 1 2");
  await user.tool("Renban line");
  await keys("Space ArrowDown ArrowRight Space ArrowRight Space Backspace Enter");
  await user.tool("X-sum");
  await keys("ArrowUp ArrowUp ArrowUp Space 1 7 Backspace 5");
  await user.has(
    { type: "cage", cells: cells("r1c1 r1c2 r2c2"), sum: 12 },
    { type: "renban", cells: cells("r2c2 r3c3") },
    { type: "x-sum", sum: 15, clue: "r0c4" },
  );
});

journey("a constraint is selected, changed and deleted, and a wrong value is refused with its cause", async (user) => {
  await begin(user);
  await user.press("Cage");
  for (const spot of ["r1c1", "r1c2"]) await user.draw(spot);
  await user.keys.type("9");
  await user.press("Digits");
  await user.draw("r1c2");
  await user.press("Cage 9, at r1c1");
  await user.press("Change cells");
  for (const spot of ["r1c1", "r2c2"]) await user.draw(spot);
  await user.press("Done");
  await fillIn(user, "Sum", "eleven");
  await user.sees('found "eleven" where a whole number');
  await fillIn(user, "Sum", "11");
  await user.has({ type: "cage", cells: cells("r1c2 r2c2"), sum: 11 });
  await user.press("Delete");

  await user.press("White dot");
  await user.draw("r4c4.45");
  await user.press("Black dot");
  await user.draw("r4c4.45");
  await user.has({ type: "ratio", ratio: 2, cells: cells("r4c4 r4c5") });
  await user.draw("r4c4.45");
  await user.has();
});

journey("general forms take their values as text, and other rules as their parts", async (user) => {
  await begin(user, 6);
  await user.tool("Relation");
  await user.draw("r1c1");
  await user.draw("r6c6");
  await fillIn(user, "Pairs", "1 2, 3 6");
  await user.tool("Even cell");
  await user.draw("r3c3");
  await user.tool("Either-or rule");
  for (const spot of ["r1c1", "r3c3"]) await user.draw(spot);
  await user.press("Done");
  const relation = {
    type: "relation",
    cells: cells("r1c1 r6c6"),
    pairs: [
      [1, 2],
      [3, 6],
    ],
  };
  const parts = [relation, { type: "even", cell: "r3c3" }];
  await user.has({ type: "any", constraints: parts });
  await user.press("Take apart");
  await user.has(...parts);
});

journey("jigsaw regions are drawn one by one, and rules for the whole grid are ticked", async (user) => {
  await begin(user, 4);
  await user.tool("Jigsaw region");
  await user.draw("r1c1 r1c3");
  await user.sees("3 of 4 cells");
  await user.draw("r2c1");
  await user.sees(/\d+ solutions/);
  assert.equal(JSON.parse((await user.address()).puzzle).regions, "AAABABBBCCDDCCDD");
  await user.press("Usual boxes");
  await user.page.getByText("Rules for the whole grid").click();
  await user.page.locator("#whole-grid").getByLabel("Diagonal", { exact: true }).check();
  await user.sees("exactly 48 solutions");
  await user.page.locator("#whole-grid").getByLabel("Non-consecutive").check();
  await user.sees("No solution");
  await user.press("Undo");
  await user.sees("exactly 48 solutions");
});

journey("a line is lengthened, branched and changed, and a cage is not drawn twice", async (user) => {
  const thermometer = (names) => ({ type: "thermometer", cells: cells(names) });
  await begin(user);
  await user.press("Thermometer");
  for (const stroke of ["r1c1 r1c2", "r1c2 r1c3", "r1c2 r2c2"]) await user.draw(stroke);
  await user.has(thermometer("r1c1 r1c2 r1c3"), thermometer("r1c1 r1c2 r2c2"));
  await user.press("Change cells");
  await user.draw("r1c1 r3c1");
  await user.press("Done");
  await fillIn(user, "Cells", "");
  await user.sees("Name each cell");
  const lines = [thermometer("r1c1 r1c2 r1c3"), thermometer("r1c1 r2c1 r3c1")];
  await user.has(...lines);

  const cage = (sum) => ({ type: "cage", cells: cells("r5c1 r5c2"), sum });
  await user.press("Cage");
  await user.draw("r5c1 r5c2");
  for (const [figure, sum] of [
    ["1", 1],
    ["4", 14],
    ["9", 9],
    ["1", 1],
    ["2", 12],
  ]) {
    await user.keys.type(figure);
    await user.has(...lines, cage(sum));
  }
  await user.draw("r5c1 r5c2");
  await user.press("Undo");
  await user.has(...lines, cage(9));
  await user.draw("r5c2 r5c3");
  await user.sees("This cage overlaps another.");
});
