// The start of the page.

import { readAddress } from "./address.js";
import { App, fetchGame, tell } from "./app.js";
import { Clues } from "./clues.js";
import { setUpDownload } from "./download.js";
import { Explain } from "./explain.js";
import { decorate, setUpFrame } from "./frame.js";
import { setUpKeys } from "./keys.js";
import { generate, setUpNew } from "./new.js";
import { Opener } from "./open.js";
import { Play } from "./play.js";
import { Search } from "./search.js";
import { Work } from "./work.js";

const BLANK = { puzzle: ".".repeat(81) };

async function start() {
  const { fields, place } = readAddress(location.href);
  const work = new Work((message) => tell(fields ? `The link is damaged. ${message}` : message));
  const wanted = fields ?? (await generate(work, { difficulty: "medium", size: 9, variants: [] }));
  // Where only a player's work is damaged, the puzzle is still worth having.
  const found =
    wanted &&
    ((await fetchGame(work, wanted)) ?? (await fetchGame(work, { ...wanted, progress: null, candidates: null })));
  const game = found ?? (await fetchGame(work, BLANK));
  if (!game) return;

  const app = new App(game, (app) => {
    const explain = new Explain(app);
    setUpDownload(app, explain);
    return { clues: new Clues(app), play: new Play(app), explain, search: new Search(app) };
  });
  setUpFrame(app);
  setUpKeys(app);
  setUpNew(app);
  new Opener(app);
  app.cursor = Math.max(game.clues.indexOf(0), 0);
  app.open(found ? place.get("mode") : "clues", place);
  document.body.classList.remove("starting");

  window.addEventListener("hashchange", ({ newURL }) => app.follow(newURL, false));
}

decorate();
await start();
