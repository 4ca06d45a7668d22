// What only the static page does: it works offline, installs, and changes over to a new version.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serveFolder } from "./file-server.js";
import { FIREFOX, journey, PUZZLE, SITE, SOLUTION } from "./harness.js";

const STATIC = { skip: !SITE && "SITE is not set" };
const INSTALLED = { ...STATIC, serviceWorkers: "allow" };
const MOST_BYTES = 1_500_000;

journey(
  "the first puzzle shows after at most 1.5 MB with gzip",
  async (user) => {
    const { url, sent, stop } = await serveFolder(SITE);
    await user.visit({}, url).finally(stop);
    const bytes = [...sent.values()].reduce((sum, content) => sum + gzipSync(content).length, 0);
    assert.ok(sent.size > 30 && bytes <= MOST_BYTES, `${sent.size} files take ${bytes} bytes`);
  },
  STATIC,
);

journey(
  "after one visit and with its server stopped, it enters, plays, explains, teaches and downloads",
  async (user) => {
    const { url, stop } = await serveFolder(SITE);
    await user.visit({}, url);
    await user.sees("ninefold now works offline").finally(stop);

    await user.visit({}, `${url}index.html`);
    await user.tab("Clues");
    await user.press("Clear the clues");
    await user.keys.type(PUZZLE);
    await user.sees("One solution");
    await user.tab("Play");
    await user.press("Hint");
    await user.sees("Look at box");
    await user.tab("Explain");
    await user.sees("Hard 2.6");
    assert.equal((await user.download("PDF"))[1].slice(0, 5), "%PDF-");
    await user.press("Practice");
    await user.press("Give me a position");
    await user.sees("Practice: full house");
  },
  INSTALLED,
);

journey(
  "the package for JavaScript loads in a browser as it is, with no bundler",
  async (user) => {
    const { url, stop } = await serveFolder(join(import.meta.dirname, "../../bindings/js"));
    await user.page.route(url, (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }));
    await user.page.goto(url);
    const solving = user.page.evaluate(async (puzzle) => (await import("./src/browser.js")).solve(puzzle), PUZZLE);
    assert.equal(await solving.finally(stop), SOLUTION);
  },
  STATIC,
);

journey(
  "its manifest is sound, and its icons are there",
  async (user) => {
    await user.visit();
    const browser = await user.page.context().newCDPSession(user.page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const { display, icons } = JSON.parse(data);
    const widths = icons.map(({ src }) => readFileSync(join(SITE, src)).readUInt32BE(16));
    assert.deepEqual([display, widths], ["standalone", [192, 512]]);
  },
  { skip: STATIC.skip || (FIREFOX && "only Chromium tells") },
);

journey(
  "a new version replaces the old one whole, and the game goes on",
  async (user) => {
    const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
    cpSync(SITE, folder, { recursive: true });
    const { url, stop } = await serveFolder(folder);
    try {
      await user.visit({ puzzle: PUZZLE }, url);
      await user.sees("ninefold now works offline");
      await user.keys.type("1");

      const [old, next] = [readdirSync(folder).find((name) => name.startsWith("version-")), "version-000000000000"];
      renameSync(join(folder, old), join(folder, next));
      for (const path of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
        writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, next).replace(">Hint<", ">Help<"));
      }
      await user.reload();
      await user.sees("A new version is ready.");
      await user.press("Hint");
      await user.sees("Look at");
      await user.press("Reload");
      await user.button("Help").waitFor();
      await user.hears("r1c2", "1");
      await user.page.waitForFunction(async () => (await caches.keys()).length === 1);
      assert.deepEqual(await user.page.evaluate(() => caches.keys()), [`ninefold ${url} ${next}`]);
    } finally {
      await stop();
      rmSync(folder, { recursive: true });
    }
  },
  INSTALLED,
);
