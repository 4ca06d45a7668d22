// From a picture to a game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { serveFolder } from "./file-server.js";
import { journey, PHONE, PUZZLE, samplePath, SITE } from "./harness.js";

const PHOTO = { name: "photo.jpg", mimeType: "image/jpeg", buffer: readFileSync(samplePath("photo.jpg")) };
const FONT = readFileSync(samplePath("../fonts/NotoSans-Regular.ttf"));
/** The printed and the handwritten digits of that picture. The last is a mistake. */
const PLAYED = "417.6982563...8......7...1..2.4...6...1.8.4.23...1......96.3.7.5.32.....1.4..5..9";

/** A screenshot of a grid of 50 pixels to a cell, which starts 50 pixels from the corner. `faint` lies under r1c7. */
async function screenshotOf(user, digits, { hasLines = true, faint = "" } = {}) {
  const draw = async ([digits, hasLines, faint, font]) => {
    document.fonts.add(await new FontFace("own", new Uint8Array(font)).load());
    const canvas = Object.assign(document.createElement("canvas"), { width: 550, height: 550 });
    const pen = Object.assign(canvas.getContext("2d"), { font: "38px own", textAlign: "center" });
    Object.assign(pen, { fillStyle: "#999" }).fillText(faint, 375, 89);
    pen.fillStyle = "black";
    for (let line = 0; line < 10 && hasLines; line++) {
      pen.fillRect(49, 49 + 50 * line, 453, line % 3 ? 1 : 3);
      pen.fillRect(49 + 50 * line, 49, line % 3 ? 1 : 3, 453);
    }
    for (const [cell, digit] of [...digits.replaceAll(".", " ")].entries()) {
      pen.fillText(digit, 75 + 50 * (cell % 9), 89 + 50 * Math.floor(cell / 9));
    }
    return canvas.toDataURL().split(",")[1];
  };
  const base64 = await user.page.evaluate(draw, [digits, hasLines, faint, [...FONT]]);
  return { name: "screenshot.png", mimeType: "image/png", buffer: Buffer.from(base64, "base64") };
}

async function choose(user, file, button = "Photo") {
  const chooser = user.page.waitForEvent("filechooser");
  await user.press(button);
  await (await chooser).setFiles(file);
}

/** Hands the file to whatever has the focus, as a paste or a drop does. */
function hand(user, kind, { name, mimeType, buffer }) {
  const send = ([kind, name, type, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], name, { type }));
    const event = new Event(kind, { bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
  };
  return user.page.evaluate(send, [kind, name, mimeType, [...buffer]]);
}

const readCell = (user, name) => user.page.locator(`[data-read=${name}]`);

journey(
  "with its server stopped, a photograph leads to a hint, and its reader is not needed before",
  async (user) => {
    const { url, stop } = await serveFolder(SITE);
    await user.visit({}, url);
    await user.sees("ninefold now works offline").finally(stop);
    await user.visit({}, url);
    const loaded = () => user.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.doesNotMatch((await loaded()).join(), /photo[/_]/);

    await choose(user, PHOTO);
    await user.sees("The clues have one solution.");
    assert.match((await loaded()).join(), /photo_bg\.wasm/);
    await readCell(user, "r9c9").click();
    await user.press("Empty");
    await user.press("Use this puzzle");
    await user.hears("r1c2", "1");
    assert.deepEqual([await user.digits(), (await user.address()).puzzle], [`${PLAYED.slice(0, 80)}.`, PUZZLE]);
    await user.press("Hint");
    await user.sees("Look at");
  },
  { skip: !SITE && "SITE is not set", serviceWorkers: "allow" },
);

journey("a dropped photograph keeps the player's mistake", async (user) => {
  await user.visit({ puzzle: PUZZLE, mode: "explain" });
  await hand(user, "drop", PHOTO);
  await user.press("Use this puzzle");
  await user.press("Check my entries");
  await user.sees("r9c9");
  assert.equal(await user.digits(), PLAYED);
});

journey(
  "on a phone, a doubtful cell is confirmed and another corrected with taps",
  async (user) => {
    await user.visit();
    await choose(user, await screenshotOf(user, PUZZLE.replace("8", "3"), { faint: "8" }));
    await user.sees("1 cell is in doubt");
    assert.equal(await readCell(user, "r1c7").getAttribute("aria-label"), "r1c7: clue 8, doubtful");
    await user.button("It is right").tap();
    await user.sees("Tap any cell to correct it");

    await readCell(user, "r1c2").tap();
    await user.page.getByRole("dialog").getByRole("button", { name: "4", exact: true }).tap();
    await user.sees("The clues have no solution");
    assert.equal(await readCell(user, "r1c1").getAttribute("aria-label"), "r1c1: clue 4, clashes");
    await user.button("Not a clue").tap();
    await user.sees("The clues have one solution");
    await user.button("Use this puzzle").tap();
    await user.hears("r1c2", "4, clashes");
    assert.equal((await user.address()).puzzle, PUZZLE);
  },
  PHONE,
);

journey("a pasted picture whose grid is not found is read between corners that are dragged", async (user) => {
  await user.visit();
  await user.press("Open");
  await hand(user, "paste", await screenshotOf(user, PUZZLE, { hasLines: false }));
  await user.sees("No puzzle was found");
  const { x, y, width } = await user.page.locator(".corners canvas").boundingBox();
  const corners = { First: [50, 50], Second: [500, 50], Third: [500, 500], Fourth: [50, 500] };
  for (const [name, [across, down]] of Object.entries(corners)) {
    await user.button(`${name} corner`).hover();
    await user.page.mouse.down();
    await user.page.mouse.move(x + (across * width) / 550, y + (down * width) / 550);
    await user.page.mouse.up();
  }
  await user.press("Read this grid");
  await user.sees("The clues have one solution");
  await user.changeBy("Use this puzzle");
  assert.equal(await user.digits(), PUZZLE);
});

journey("a damaged picture says so, and the game stays", async (user) => {
  await user.visit({ puzzle: PUZZLE });
  await user.press("Open");
  await choose(user, { ...PHOTO, buffer: PHOTO.buffer.subarray(0, 20) }, "File or picture…");
  await user.sees("The picture is damaged");
  await user.press("Close");
  assert.equal(await user.digits(), PUZZLE);
});
