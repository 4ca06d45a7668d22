// `node web/benches/workbench.js NINEFOLD` times the workbench of the static page in `site`, in Chromium.
//
// Each draft is a generated 9x9 with no clues and a quarter, a half or all of its constraints. One clue is typed, and
// later one cage is drawn, and the times run from the key to the verdict and to the last true candidate.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { serveFolder } from "../tests/file-server.js";

const KINDS = [
  "killer",
  "thermometer",
  "arrow",
  "renban",
  "whispers",
  "kropki",
  "xv",
  "sandwich",
  "thermometer,kropki",
  "arrow,sandwich",
];
const SHARES = [0.25, 0.5, 1];

/** Runs in the page. Gives the milliseconds from the next key to the verdict, and to the candidates. */
function watch() {
  const findings = document.querySelector("#findings");
  const times = new Promise((resolve) => {
    const onKey = () => {
      const [started, found] = [performance.now(), []];
      new MutationObserver(() => {
        if (/solution/.test(findings.querySelector("h2").textContent)) found[0] ??= performance.now() - started;
        if (/stands there in some|One solution|No solution/.test(findings.textContent))
          resolve([found[0], performance.now() - started]);
      }).observe(findings, { childList: true, subtree: true });
    };
    document.addEventListener("keydown", onKey, { once: true, capture: true });
  });
  return { times };
}

const { url, stop } = await serveFolder(join(import.meta.dirname, "../../site"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell" });
const page = await browser.newPage({ serviceWorkers: "block" });
const timed = async (key) => {
  const watching = await page.evaluateHandle(watch);
  await page.keyboard.press(key);
  return watching.evaluate(({ times }) => times);
};

const times = { "a clue": [], "a cage": [] };
for (const kind of KINDS) {
  const { constraints, solution } = JSON.parse(
    execFileSync(process.argv[2], ["generate", "--variant", kind, "--seed", "1", "--json"]),
  );
  const placed = constraints.filter((constraint) => Object.keys(constraint).length > 1);
  for (const share of SHARES) {
    const puzzle = JSON.stringify({
      puzzle: ".".repeat(81),
      constraints: placed.slice(0, Math.ceil(share * placed.length)),
    });
    await page.goto(`${url}#${new URLSearchParams({ puzzle, mode: "set" })}`);
    await page.waitForTimeout(600);
    await page.getByRole("gridcell").first().click();
    times["a clue"].push(await timed(solution[0]));
    await page.getByRole("button", { name: "Cage", exact: true }).click();
    await page.keyboard.press("Shift+ArrowRight");
    await page.waitForTimeout(400);
    times["a cage"].push(await timed("Enter"));
  }
}
await browser.close();
await stop();

const rows = Object.entries(times).flatMap(([edit, pairs]) =>
  ["verdict", "candidates"].map((what, nth) => {
    const sorted = pairs.map((pair) => Math.round(pair[nth])).sort((a, b) => a - b);
    const at = (share) => sorted[Math.floor(share * (sorted.length - 1))];
    return [`${what} after ${edit}, ms`, { median: at(0.5), "9 in 10": at(0.9), worst: at(1) }];
  }),
);
console.table(Object.fromEntries(rows));
