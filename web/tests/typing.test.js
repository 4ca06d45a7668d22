// The keyboard and the pointer: what is typed lands where the user means it to.

import assert from "node:assert/strict";
import { CHAINED, journey, PHONE, PUZZLE, SOLUTION } from "./harness.js";

const BLANK = { puzzle: ".".repeat(81), mode: "clues" };
const GAME = { puzzle: PUZZLE, mode: "play" };

journey("a repair that is pointed at is shown, and leaves the cursor alone", async (user) => {
  await user.visit({ puzzle: PUZZLE.replace("1.4......", "1.1......"), mode: "clues" });
  await user.cell("r2c1").click();
  await user.button("Change the 1 in r9c3 to 4").hover();
  await user.hears("r9c3", "clue 1, look here");
  await user.button("Change the 1 in r9c3 to 4").focus();
  assert.equal(await user.cursor(), "r2c1");
});

journey("a puzzle is typed whole while the mouse rests where repairs appear", async (user) => {
  await user.visit({ puzzle: CHAINED, mode: "clues" });
  await user.press("9×9");
  await user.sees("Type the clues");
  await user.keys.type(PUZZLE.slice(0, 74));
  await user.page.locator(".repairs button").first().hover();
  await user.keys.type(PUZZLE.slice(74));
  assert.equal(await user.digits(), PUZZLE);
});

journey("Space does not press what was last clicked, but does press what Tab has reached", async (user) => {
  await user.visit(BLANK);
  const diagonal = user.page.getByRole("checkbox", { name: "Diagonal" });
  await diagonal.check();
  await user.sees("No digit repeats on a marked diagonal.");
  await user.keys.type(" 5");
  await user.hears("r1c2", "clue 5");
  assert.ok(await diagonal.isChecked());

  await user.visit(GAME);
  await user.press("Start again");
  await user.keys.type("1 ");
  await user.hears("r1c2", "1");
  assert.equal(await user.button("Pencil").getAttribute("aria-pressed"), "true");
  await user.press("Fill in pencil marks");
  await user.keys.press("Tab");
  await user.keys.press(" ");
  await user.hears("r1c2", "empty");
});

journey("after a click on a chain or the slider, the arrows still step", async (user) => {
  await user.visit({ puzzle: CHAINED, mode: "explain", step: 39 });
  await user.page.locator(".chains").click();
  await user.keys.press("ArrowRight");
  await user.sees("Step 40 of");
  await user.tab("Search");
  await user.sees(/^0 of [1-9]/);
  await user.page.getByLabel("Speed").click();
  await user.keys.press("ArrowRight");
  await user.sees(/^1 of/);
});

for (const [name, erase] of Object.entries({
  Backspace: (user) => user.keys.press("Backspace"),
  Erase: (user) => user.press("Erase"),
})) {
  journey(`${name} takes back the clue that was just typed, and not the next one`, async (user) => {
    await user.visit({ ...BLANK, puzzle: "12.4".padEnd(81, ".") });
    await user.cell("r1c3").click();
    await user.keys.type("9");
    await erase(user);
    assert.equal(await user.digits(), "12.4".padEnd(81, "."));
    assert.equal(await user.cursor(), "r1c3");
    await user.keys.type("3");
    await user.cell("r1c4").click();
    await erase(user);
    assert.equal(await user.digits(), "123".padEnd(81, "."));
  });
}

journey("undo and redo take the cursor along", async (user) => {
  await user.visit(BLANK);
  await user.keys.type("129");
  await user.keys.press("Control+z");
  await user.keys.type("34");
  await user.keys.press("Control+z");
  await user.keys.press("Control+y");
  await user.keys.type("5");
  assert.equal(await user.digits(), "12345".padEnd(81, "."));
});

journey("what is typed after the last cell changes nothing", async (user) => {
  await user.visit({ ...BLANK, puzzle: SOLUTION });
  await user.cell("r9c8").click();
  await user.keys.type("93 7");
  await user.sees("That was the last cell.");
  assert.equal(await user.digits(), SOLUTION);
  await user.keys.press("Backspace");
  assert.equal(await user.digits(), `${SOLUTION.slice(0, 80)}.`);
});

journey("numbers above 9 are typed with a space after each", async (user) => {
  await user.visit({ puzzle: ".".repeat(256), symbols: "numbers", mode: "clues" });
  await user.keys.type("12  3 ");
  await user.hears("r1c1", "clue 12");
  await user.hears("r1c3", "clue 3");
  assert.equal(await user.cursor(), "r1c4");
});

journey(
  "a phone's keypad has a blank",
  async (user) => {
    await user.visit(BLANK);
    for (const key of ["4", "Blank", "Blank", "7"]) await user.button(key).tap();
    assert.equal(await user.digits(), "4..7".padEnd(81, "."));
  },
  PHONE,
);

journey(
  "the second tap of a double tap does not press what has moved under it",
  async (user) => {
    await user.visit({ ...GAME, progress: ".1".padEnd(81, ".") });
    await user.button("Hint").tap();
    await user.sees("Look at");
    // Whatever the layout, Start again comes to lie where Close was.
    const box = await user.button("Close").boundingBox();
    await user.page.evaluate(({ x, y, width, height }) => {
      const place = { position: "fixed", left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
      const move = () => Object.assign(document.getElementById("restart").style, place);
      document.addEventListener("click", move, { once: true });
    }, box);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await user.page.mouse.dblclick(x, y);
    assert.equal(await user.text("#advice"), "");
    assert.equal((await user.digits())[1], "1");

    await user.page.waitForTimeout(550);
    await user.page.touchscreen.tap(x, y);
    await user.sees("Undo brings your game back.");
  },
  PHONE,
);
