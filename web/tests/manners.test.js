// What holds in every mode: slow and late replies, a lost server, the keyboard alone, phones and screen readers.

import assert from "node:assert/strict";
import axe from "axe-core";
import { CHAINED, journey, NEEDS_SERVER, PHONE, PUZZLE, sample, startServer } from "./harness.js";

journey("slow work shows its progress, leaves the page usable, and can be cancelled", async (user) => {
  await user.visit({ puzzle: PUZZLE, mode: "play" });
  await user.press("New");
  // No 4x4 is that hard, so the work goes on until it is stopped. The dialog itself would not offer it.
  await user.page.getByLabel("Size").selectOption("4×4");
  await user.page.getByLabel("Extreme").evaluate((grade) => Object.assign(grade, { disabled: false, checked: true }));
  await user.press("Make it");
  await user.page.getByRole("progressbar", { name: "Making a puzzle" }).waitFor();
  await user.press("Hint");
  await user.sees("Look at");
  await user.press("Cancel");
  await user.sees("Cancelled.");
  await user.page.getByRole("progressbar").waitFor({ state: "hidden" });
  assert.equal(await user.digits(), PUZZLE);
});

journey(
  "a late reply does not overwrite a newer one",
  async (user) => {
    // Replies are held back after they have arrived, when it is too late for an abort to stop them.
    await user.page.addInitScript(() => {
      const { json } = Response.prototype;
      globalThis.held = [];
      Response.prototype.json = async function () {
        const reply = await json.call(this);
        if (reply.status === "none") await new Promise((release) => globalThis.held.push(release));
        return reply;
      };
    });
    await user.visit({ puzzle: PUZZLE, mode: "clues" });
    await user.keys.type("4");
    await user.page.waitForFunction(() => globalThis.held.length);
    await user.keys.press("Backspace");
    await user.page.locator("#verdict .good:not([inert])").waitFor();
    await user.page.evaluate(() => (globalThis.held[0](), new Promise((resume) => setTimeout(resume))));
    assert.match(await user.text("#verdict"), /One solution/);
  },
  NEEDS_SERVER,
);

journey(
  "without the server, the page says so and keeps the game",
  async (user) => {
    const { url, stop } = await startServer();
    await user.visit({ puzzle: PUZZLE, mode: "play" }, url).finally(stop);
    await user.keys.type("1");
    await user.press("Hint");
    await user.sees("The server does not answer");
    await user.hears("r1c2", "1");
  },
  NEEDS_SERVER,
);

journey(
  "while the engine is slow, typing goes on and nothing stale shows",
  async (user) => {
    await user.visit({ puzzle: "12343412........", mode: "set" });
    await user.hears("r3c1", "candidates 2 4");
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await user.page.route("**/api/*", (route) => released.then(() => route.continue()));
    await user.press("Cage");
    await user.draw("r3c1 r3c2");
    await user.keys.type("3");
    await user.draw("r4c3 r4c4");
    await user.keys.type("3");
    await user.hears("r3c1", "empty");
    assert.equal(await user.text("#findings"), "Solving…");
    release();
    await user.sees("One solution");
    await user.sees("2 constraints");
  },
  NEEDS_SERVER,
);

journey("the keyboard alone reaches the tabs, the board and the dialogs", async (user) => {
  const tabTo = async (selector) => {
    // Past the last control, Firefox takes the focus into its own toolbar.
    const isBehind = (target) =>
      target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING;
    const key = (await user.page.locator(selector).first().evaluate(isBehind)) ? "Shift+Tab" : "Tab";
    for (let presses = 0; !(await user.page.locator(`${selector}:focus`).count()); presses++) {
      assert.ok(presses < 60, `Tab never reaches ${selector}`);
      await user.keys.press(key);
    }
  };
  await user.visit({ puzzle: PUZZLE, mode: "play" });
  await tabTo("[role=gridcell]");
  await user.keys.press("ArrowUp");
  await user.keys.type("6");
  await user.hears("r9c2", "6");
  await tabTo("#hint");
  await user.keys.press("Enter");
  await user.sees("Look at");
  await tabTo("[role=tab]");
  await user.keys.press("ArrowRight");
  await tabTo("[aria-label='Next step']");
  await user.keys.press("Enter");
  await user.sees("Step 2 of");
  await tabTo("#open");
  await user.keys.press("Enter");
  await user.keys.type(".2.4...3....4...");
  await tabTo("#open-form .primary");
  await user.keys.press("Enter");
  await user.page.waitForFunction(() => document.querySelectorAll("[role=gridcell]").length === 16);
});

const SCREENS = {
  "light, on a desktop": { colorScheme: "light" },
  "dark, on a phone": { colorScheme: "dark", ...PHONE },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  journey(
    `every mode and dialog fits and passes axe: ${screen}`,
    async (user) => {
      const inspect = async () => {
        await user.page.evaluate(axe.source);
        const { violations } = await user.page.evaluate(() => globalThis.axe.run());
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
          [],
        );
        const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
        assert.equal(await user.page.evaluate(overflow), 0);
      };
      const scenes = [
        [{ puzzle: PUZZLE.replace("1.4", "1.1"), mode: "clues" }, "Change the"],
        [{ puzzle: sample("lines.json"), mode: "play" }, "Hint"],
        [{ puzzle: sample("16x16.txt"), mode: "play" }, "Hint"],
        [{ puzzle: CHAINED, mode: "explain", step: 39 }, "Row 3 and"],
        [{ puzzle: sample("lines.json"), mode: "set" }, "Show the steps"],
        [{ puzzle: PUZZLE, mode: "search", event: 40 }, "40 of"],
      ];
      for (const [fields, text] of scenes) {
        await user.visit(fields);
        await user.sees(text);
        await inspect();
      }
      for (const dialog of ["New", "Open", "Recent", "Practice", "Download"]) {
        await user.press(dialog);
        await user.page.getByRole("dialog").waitFor();
        await inspect();
        await user.keys.press("Escape");
      }
    },
    options,
  );
}

journey(
  "in the dark, a black dot stays black, and the choice of theme is kept",
  async (user) => {
    const fills = (selector) =>
      user.page.locator(selector).evaluateAll((all) => all.map((one) => getComputedStyle(one).fill));
    await user.visit({ puzzle: sample("lines.json") });
    assert.deepEqual((await fills(".rules circle")).slice(-2).sort(), ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
    assert.notDeepEqual(await fills(".paper"), ["rgb(255, 255, 255)"]);
    await user.press("Dark theme");
    await user.page.reload();
    await user.page.getByRole("grid").waitFor();
    assert.deepEqual(await fills(".paper"), ["rgb(255, 255, 255)"]);
  },
  { colorScheme: "dark" },
);
