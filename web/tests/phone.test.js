// Small screens: zooming, and a hint beside its cells.

import assert from "node:assert/strict";
import { ESCARGOT, journey, PHONE, PUZZLE, sample } from "./harness.js";

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const LARGE_GRID = { puzzle: sample("16x16.txt"), mode: "play" };

/** Whether each element can be seen at its middle, with nothing over it. */
const areInSight = (locator) =>
  locator.evaluateAll((elements) => {
    const isSeen = (element) => {
      const { x, y, width, height } = (element.querySelector(".target") ?? element).getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    return elements.length > 0 && elements.every(isSeen);
  });

const widthOfCell = async (user) => (await user.cell("r8c8").locator(".target").boundingBox()).width;

journey(
  "a large grid zooms, and the selected cell stays in sight with its marks in large",
  async (user) => {
    await user.visit(LARGE_GRID);
    await user.press("Fill in pencil marks");
    const [, marks] = /candidates (.*)/.exec(await user.cell(await user.cursor()).getAttribute("aria-label"));
    assert.equal(await user.text(".readout"), marks);
    assert.ok(await areInSight(user.page.locator(".readout")));

    for (let taps = 0; taps < 3; taps++) await user.button("Zoom in").tap();
    assert.ok((await widthOfCell(user)) > 60);
    await user.keys.press("ArrowUp");
    assert.ok(await areInSight(user.cell(await user.cursor())));
    await user.keys.press("?");
    await user.sees("Look at");
    assert.ok(await areInSight(user.page.getByRole("gridcell", { name: /look here/ })));
  },
  SMALL,
);

journey(
  "a pinch zooms the board",
  async (user) => {
    await user.visit(LARGE_GRID);
    const before = await widthOfCell(user);
    const screen = await user.page.context().newCDPSession(user.page);
    const touch = (type, spread) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: spread.map((x) => ({ x: 160 + x, y: 250 })) });
    await touch("touchStart", [-30, 30]);
    for (const reach of [45, 60, 90]) await touch("touchMove", [-reach, reach]);
    await touch("touchEnd", []);
    assert.equal(Math.round((await widthOfCell(user)) / before), 3);
  },
  SMALL,
);

journey(
  "a hint's text and the whole board are in sight together, and so is each reason",
  async (user) => {
    const cells = user.page.getByRole("gridcell");
    await user.visit({ puzzle: ESCARGOT, progress: "1".padStart(66, ".").padEnd(81, "."), mode: "play" });
    await user.button("Hint").tap();
    await user.sees("Look at");
    assert.ok(await areInSight(user.page.locator("#advice :is(h2, p)")));
    assert.ok(await areInSight(cells));

    for (const name of ["Which technique?", "Show the move"]) await user.button(name).tap();
    assert.ok(await areInSight(user.page.locator("#advice :is(h2, .moves)")));
    for (const name of ["Next step", "Which technique?", "Show the move"]) await user.button(name).tap();
    for (let taps = 0; taps < 4; taps++) await user.button("Next reason").tap();
    assert.ok(await areInSight(user.page.locator(".reasons [aria-current=true]")));
    assert.ok(await areInSight(cells));
  },
  SMALL,
);

journey(
  "a tap on a cell brings back a keypad that has scrolled under the board",
  async (user) => {
    const keys = user.page.locator("#digits button");
    await user.visit({ puzzle: PUZZLE, mode: "play" });
    await user.button("Hint").tap();
    await user.sees("Look at");
    assert.ok(!(await areInSight(keys)));
    await user.cell("r1c2").tap();
    assert.ok(await areInSight(keys));
  },
  SMALL,
);
