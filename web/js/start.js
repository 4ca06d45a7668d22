// The start of the page: the first game, and then everything that works on a game.

import { parseGame, readAddress } from "./address.js";
import { useEngine } from "./api.js";
import { App, fetchGame } from "./app.js";
import { Clues } from "./clues.js";
import { Coach } from "./coach.js";
import { byId, fill } from "./dom.js";
import { setUpDownload } from "./download.js";
import { Explain } from "./explain.js";
import { decorate, setUpFrame } from "./frame.js";
import { setUpGrade } from "./grade.js";
import { setUpKeypad } from "./keypad.js";
import { setUpKeys } from "./keys.js";
import { generate, setUpNew } from "./new.js";
import { Opener } from "./open.js";
import { Play } from "./play.js";
import { ignoreSlippedTaps } from "./pointer.js";
import { Practice } from "./practice.js";
import { setUpRecent } from "./recent.js";
import { SavedGame } from "./saves.js";
import { Search } from "./search.js";
import { UnopenedWorkbench } from "./set.js";
import { setUpTimer } from "./timer.js";
import { tell } from "./toast.js";
import { failureCard, Work } from "./work.js";

const BLANK = { puzzle: ".".repeat(81) };

/**
 * Ends when the first puzzle shows.
 * @param {import("./api.js").Engine} engine
 */
export async function start(engine) {
  useEngine(engine);
  decorate();
  ignoreSlippedTaps();
  const { game, place } = await firstGame();

  const app = new App(game, place, (app) => {
    const explain = new Explain(app);
    setUpDownload(app, explain);
    return {
      clues: new Clues(app),
      play: new Play(app),
      explain,
      search: new Search(app),
      set: new UnopenedWorkbench(app),
    };
  });
  for (const setUp of [setUpFrame, setUpKeypad, setUpKeys, setUpNew, setUpRecent, setUpGrade, setUpTimer]) setUp(app);
  new Opener(app);
  new Coach(app, new Practice(app));
  app.open(place.get("mode"), place);
  document.body.classList.remove("starting");

  window.addEventListener("hashchange", ({ newURL }) => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    app.follow(newURL, false);
  });
}

/**
 * The game of the address, or else the last one, or else a new one. While the engine does not answer, the address
 * stays as it is and the user can try again.
 * @returns {Promise<{ game: import("./game.js").Game, place: URLSearchParams }>}
 */
async function firstGame() {
  const trouble = byId("trouble", HTMLElement);
  for (;;) {
    /** @type {string[]} */
    const refusals = [];
    let silence = "";
    const work = new Work((message, isRefusal) => (isRefusal ? refusals.push(message) : (silence = message)));
    for await (const { state, place, origin } of choices(work)) {
      const game = state && (await fetchGame(work, state));
      if (silence) break;
      if (!game) continue;
      if (refusals.length) {
        tell(`${origin} is damaged. ${refusals[0]}`);
        // Back then leads to the address as it was given.
        history.pushState(null, "", location.href);
      }
      return { game, place };
    }
    await new Promise((retry) =>
      fill(
        trouble,
        failureCard(silence || refusals[0], () => retry(undefined)),
      ),
    );
    fill(trouble);
  }
}

/**
 * What the page might start with, the best first.
 * @param {Work} work
 */
async function* choices(work) {
  const link = readAddress(location.href);
  const [last] = link.state ? [] : SavedGame.recent();
  const origin = last ? "The last game" : "The link";
  const state = link.state ?? (last && parseGame(last.history.present));
  const place = last ? new URLSearchParams({ mode: last.notes.mode }) : link.place;
  if (state) {
    // Where only a player's work is damaged, the rest is still worth having.
    const unmarked = { ...state, marks: null, candidates: null, kept: null };
    for (const part of [state, unmarked, { ...unmarked, progress: null }]) yield { state: part, place, origin };
  } else {
    yield { state: await generate(work, { difficulty: "medium", size: 9, variants: [] }), place, origin };
  }
  yield { state: BLANK, place: new URLSearchParams({ mode: "clues" }), origin };
}
