// A real browser for the tests, and the page from a real server.
//
// NINEFOLD and CHROMIUM name other programs than the usual ones, and FIREFOX a Firefox to use in place of Chromium. If
// SITE names a folder with the static page, that is tested in place of the page of `ninefold serve`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { chromium, firefox } from "playwright-core";
import { serveFolder } from "./file-server.js";

const ROOT = join(import.meta.dirname, "../..");
export const BINARY = process.env.NINEFOLD ?? join(ROOT, "target/debug/ninefold");
export const { SITE, FIREFOX } = process.env;

export const PUZZLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
export const SOLUTION = "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
/** Its explanation has chains. */
export const CHAINED = "........5.9.........41.79....3.9.2.......1..42..5..7......89.61...41..8..5...2...";
/** Its explanation has forcing chains. */
export const ESCARGOT = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** For a test that meddles with the requests, or stops the server. */
export const NEEDS_SERVER = { skip: SITE && "the static page sends no requests" };

export const samplePath = (name) => join(ROOT, "samples", name);
export const sample = (name) => readFileSync(samplePath(name), "utf8");

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((at) => join(at, name)),
  );
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("Chromium is not on the PATH; set CHROMIUM");
}

/** Gives the page's `url`, and a way to `stop` its server. */
export async function startServer() {
  if (SITE) return serveFolder(SITE);
  const server = spawn(BINARY, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(server.stdout, "data");
  return { url: String(line).trim(), stop: () => server.kill() && once(server, "exit") };
}

/** Playwright hears of no download in Firefox, so there the file is taken as the page hands it to the browser. */
function watchForFile() {
  let file;
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => createObjectURL((file = blob));
  const saved = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = async function () {
      const bytes = new Uint8Array(await file.arrayBuffer());
      resolve([this.download, Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")]);
    };
  });
  return { saved };
}

let running;
let browser;

before(async () => {
  running = await startServer();
  browser = await (FIREFOX
    ? firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX })
    : chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] }));
});

after(async () => {
  await running?.stop();
  await browser?.close();
});

/** Gives the page some seconds to meet a condition. An assertion should follow. */
async function patiently(isMet) {
  for (let looks = 0; looks < 300 && !(await isMet()); looks++) await setTimeout(30);
}

/** The page, as a user meets it: by what things are called. */
class Visitor {
  constructor(page) {
    this.page = page;
    this.keys = page.keyboard;
  }

  async visit(fields = {}, url = running.url) {
    await this.page.goto("about:blank");
    await this.page.goto(`${url}#${new URLSearchParams(fields)}`);
    await this.page.getByRole("grid").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.page.getByRole("grid").waitFor();
  }

  /** Another tab of the same browser. */
  async otherTab() {
    return new Visitor(await this.page.context().newPage());
  }

  /** The fields of the address. */
  async address() {
    return Object.fromEntries(new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1))));
  }

  /** The name of the selected cell. */
  cursor() {
    return this.page.locator("[role=gridcell][aria-selected=true]").getAttribute("data-cell");
  }

  /** The name and the content of the file that the dialog gives. */
  async download(kind) {
    await this.press("Download");
    const saving = FIREFOX ? this.page.evaluateHandle(watchForFile) : this.page.waitForEvent("download");
    if (FIREFOX) await saving;
    await this.page.getByRole("button", { name: new RegExp(`^${kind}`) }).click();
    const file = await saving;
    if (FIREFOX) return file.evaluate(({ saved }) => saved);
    return [file.suggestedFilename(), readFileSync(await file.path(), "latin1")];
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  cell(name) {
    return this.page.locator(`[data-cell=${name}]`);
  }

  /** Waits until a cell is read out like this. */
  hears(name, words) {
    const [row, column] = name.slice(1).split("c");
    return this.page.getByRole("gridcell", { name: `row ${row}, column ${column}: ${words}`, exact: true }).waitFor();
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /** The large digits on the board, on one line. */
  digits() {
    const lineOf = (cells) =>
      cells.map((cell) => cell.querySelector("text:not(.candidate, .query)")?.textContent ?? ".").join("");
    return this.page.locator("[role=gridcell]").evaluateAll(lineOf);
  }

  /** Drags through the middles of some spots, such as `r1c1 r0c2`. One spot is a tap, and `r1c1.5` is on an edge. */
  async draw(spots) {
    const points = await this.page.getByRole("grid").evaluate((board, spots) => {
      const pointOf = ([row, column]) => new DOMPoint(column - 0.5, row - 0.5).matrixTransform(board.getScreenCTM());
      return spots.split(" ").map((spot) => pointOf(spot.slice(1).split("c")).toJSON());
    }, spots);
    if (await this.page.evaluate(() => navigator.maxTouchPoints)) {
      this.screen ??= await this.page.context().newCDPSession(this.page);
      const touch = (type, touchPoints) => this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      for (const [nth, { x, y }] of points.entries()) await touch(nth ? "touchMove" : "touchStart", [{ x, y }]);
      return touch("touchEnd", []);
    }
    for (const [nth, { x, y }] of points.entries()) {
      await this.page.mouse.move(x, y);
      if (!nth) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  tool(name) {
    return this.page.getByLabel("All tools").selectOption({ label: name });
  }

  /** Waits until the draft in the address has these constraints. */
  async has(...constraints) {
    const present = async () => {
      const { puzzle } = await this.address();
      return puzzle.startsWith("{") ? JSON.parse(puzzle).constraints : [];
    };
    await patiently(async () => isDeepStrictEqual(await present(), constraints));
    assert.deepEqual(await present(), constraints);
  }

  /** Uses the keys, since in Firefox a field that Playwright fills tells of no change. */
  async retype(label, text) {
    await this.page.getByRole("textbox", { name: label, exact: true }).selectText();
    await this.keys.press("Backspace");
    await this.keys.type(text);
  }

  /** Presses a button, and waits until that has changed the game. */
  async changeBy(name) {
    const before = await this.address();
    await this.press(name);
    await patiently(async () => !isDeepStrictEqual(await this.address(), before));
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const event = new Event("paste", { bubbles: true });
      document.activeElement.dispatchEvent(Object.assign(event, { clipboardData }));
    }, text);
  }

  drop(...files) {
    return this.page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        files.forEach((bytes, index) => dataTransfer.items.add(new File([new Uint8Array(bytes)], `file ${index + 1}`)));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      files.map((file) => [...Buffer.from(file)]),
    );
  }
}

/** A test in a fresh window. An uncaught error, or a breach of the content security policy, fails it. */
export function journey(name, walk, { skip, ...options } = {}) {
  const isEmulated = options.hasTouch || options.colorScheme === "dark";
  test(name, { skip: skip || (FIREFOX && isEmulated && "Playwright cannot emulate that in Firefox") }, async () => {
    // A service worker would fetch the whole site again for each test.
    const usual = { viewport: { width: 1280, height: 800 }, serviceWorkers: "block" };
    const context = await browser.newContext({ ...usual, ...options });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    try {
      await walk(new Visitor(page));
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
