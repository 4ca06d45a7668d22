// The mode in which the textbook solver is watched.

import { byId, capitalised, fill, html, icon, onClick, plural, setUsable } from "./dom.js";
import { puzzleFields } from "./game.js";
import { kindsOf } from "./grid.js";
import { Replay } from "./replay.js";
import { Runs } from "./runs.js";
import { failureCard, Work } from "./work.js";

const SECONDS_FOR_A_SEARCH = 5;
/** Events a second, for each notch of the slider. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 150, 500];

/** @implements {Mode} */
export class Search {
  #app;
  #runs = new Runs();
  #slider = byId("search-place", HTMLInputElement);
  #speed = byId("speed", HTMLInputElement);
  #caption = byId("event", HTMLElement);
  #note = byId("search-note", HTMLElement);
  #work = new Work((message) =>
    fill(
      this.#note,
      failureCard(message, () => this.#app.open(null)),
    ),
  );
  /** @type {Replay | undefined} */
  #replay;
  /** The animation frame that is awaited while it plays, or 0. */
  #frame = 0;
  /** The event to show once the run has come. */
  #wanted = 0;
  /** What was last searched, so that a visit to another tab keeps the place. */
  #searched = "";

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    onClick("search-first", () => this.key("Home"));
    onClick("search-back", () => this.key("ArrowLeft"));
    onClick("search-play", () => this.key(" "));
    onClick("search-next", () => this.key("ArrowRight"));
    onClick("search-last", () => this.key("End"));
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    this.#speed.addEventListener("input", () => this.#showControls());
    byId("choices", HTMLElement).addEventListener("change", () => app.open(null));
  }

  /** @param {URLSearchParams} [place] */
  refresh(place) {
    this.#runs.prepare(this.#app.game, place);
    const request = JSON.stringify([puzzleFields(this.#app.game), this.#runs.place()]);
    const isSameRun = !place && request === this.#searched;
    this.#wanted = isSameRun ? (this.#replay?.index ?? this.#wanted) : Number(place?.get("event")) || 0;
    this.#searched = request;
    this.#replay = undefined;
    fill(this.#note);
    this.#showControls();
    void this.#search();
  }

  close() {
    this.#work.stop();
    this.#pause();
  }

  /** @returns {View} */
  view() {
    const { clues, layout } = this.#app.game;
    return (
      this.#replay?.view() ?? { digits: clues, kinds: kindsOf(clues, "forced"), candidates: layout.candidates(clues) }
    );
  }

  place() {
    return { ...this.#runs.place(), event: String(this.#replay?.index ?? this.#wanted) };
  }

  /** @param {string} key */
  key(key) {
    const index = this.#replay?.index ?? 0;
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: Infinity }[key];
    if (target !== undefined) this.#go(target);
    else if (key !== " ") return false;
    else if (this.#frame) this.#go(index);
    else if (this.#replay) this.#play(this.#replay);
    return true;
  }

  async #search() {
    const { game } = this.#app;
    const request = { ...puzzleFields(game), ...this.#runs.choices(), timeout: SECONDS_FOR_A_SEARCH };
    const run = await this.#work.ask("Searching", "study", request);
    if (!run) return;
    this.#replay = new Replay(game, run);
    this.#runs.add(run);
    this.#slider.max = String(run.events.length);
    fill(this.#note, ...caveats(run).map((text) => html("p", { class: "caveat" }, text)));
    this.#go(this.#wanted);
  }

  /** @param {number} index */
  #go(index) {
    this.#pause();
    this.#replay?.seek(index);
    this.#showControls();
    this.#app.draw();
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** @param {Replay} replay */
  #play(replay) {
    if (replay.isAtEnd) replay.seek(0);
    let [last, due] = [performance.now(), 1];
    const tick = (/** @type {number} */ now) => {
      // A tab that was hidden takes up where it was, and does not catch up.
      due += (Math.min(Math.max(now - last, 0), 250) / 1000) * SPEEDS[this.#speed.valueAsNumber];
      const isNewSecond = Math.floor(now / 1000) > Math.floor(last / 1000);
      last = now;
      for (; due >= 1 && !replay.isAtEnd; due -= 1) {
        replay.seek(replay.index + 1);
        // Dead ends are what the replay is about, so it dwells on them.
        if (replay.latest?.event === "contradiction") due -= 2;
      }
      if (replay.isAtEnd) return this.#go(replay.index);
      this.#frame = requestAnimationFrame(tick);
      this.#showControls();
      // The address follows, but browsers limit how often it may change.
      if (isNewSecond) this.#app.draw();
      else this.#app.drawBoard();
    };
    tick(last);
  }

  #showControls() {
    const replay = this.#replay;
    const [index, total] = [replay?.index ?? 0, replay?.run.events.length ?? 0];
    const { guesses, forced, deadEnds } = replay?.counts ?? { guesses: 0, forced: 0, deadEnds: 0 };
    const texts = {
      "count-guesses": guesses.toLocaleString("en"),
      "count-forced": forced.toLocaleString("en"),
      "count-dead-ends": deadEnds.toLocaleString("en"),
      "count-depth": String(replay?.guesses.length ?? 0),
      "search-count": `${index.toLocaleString("en")} of ${total.toLocaleString("en")}`,
      "speed-text": `${SPEEDS[this.#speed.valueAsNumber]} a second`,
    };
    for (const [id, text] of Object.entries(texts)) byId(id, HTMLElement).textContent = text;
    this.#speed.setAttribute("aria-valuetext", texts["speed-text"]);
    this.#slider.value = String(index);
    // A screen reader could not keep up with a replay that runs.
    this.#caption.setAttribute("aria-live", this.#frame ? "off" : "polite");
    this.#caption.textContent = replay ? caption(replay) : "";
    for (const id of ["search-first", "search-back"]) setUsable(byId(id, HTMLElement), index > 0);
    for (const id of ["search-next", "search-last"]) setUsable(byId(id, HTMLElement), index < total);
    const [play, action] = [byId("search-play", HTMLElement), this.#frame ? "Pause" : "Play"];
    if (play.textContent !== action) fill(play, icon(action.toLowerCase()), action);
  }
}

/** @param {Replay} replay */
function caption({ latest, isAtEnd, run }) {
  const event = latest ? `${capitalised(latest.text)}.` : "The clues have struck their digits from their peers.";
  if (!isAtEnd) return event;
  if (run.event_count > run.events.length || run.status === "gave-up") return `${event} The replay ends here.`;
  return `${event} ${run.status === "solved" ? "Solved." : "The puzzle has no solution."}`;
}

/** @param {StudyReply} run */
function caveats({ status, guesses, events, event_count }) {
  const shown = `The replay shows the first ${events.length.toLocaleString("en")} of ${plural(event_count, "event")}.`;
  return [
    event_count > events.length ? [shown] : [],
    status === "gave-up" ? [`The search was stopped after ${SECONDS_FOR_A_SEARCH} seconds.`] : [],
    status === "solved" && !guesses
      ? ["These rules need no guess here. Switch some off, or take a harder puzzle."]
      : [],
  ].flat();
}
