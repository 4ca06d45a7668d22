// The mode in which the textbook solver is watched.

import { byId, capitalised, fill, html, icon, onClick, plural, setUsable } from "./dom.js";
import { puzzleFields } from "./game.js";
import { kindsOf } from "./grid.js";
import { NO_COUNTS, Replay } from "./replay.js";
import { Runs } from "./runs.js";
import { failureCard, Work } from "./work.js";

const SECONDS_FOR_A_SEARCH = 5;
/** Events a second, for each notch of the slider. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 150, 500];

/** @implements {Mode} */
export class Search {
  #app;
  #runs = new Runs(() => this.#app.open(null));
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
  /** The search ends at its first solution, so it cannot tell this by itself. */
  #hasSeveral = false;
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
    const puzzle = puzzleFields(game);
    const request = { ...puzzle, ...this.#runs.choices(), timeout: SECONDS_FOR_A_SEARCH };
    const run = await this.#work.ask("Searching", "study", request);
    const verdict = run && (await this.#work.ask("Searching", "solve", { ...puzzle, timeout: SECONDS_FOR_A_SEARCH }));
    if (!run || !verdict) return;
    this.#hasSeveral = verdict.status === "multiple";
    this.#replay = new Replay(game, run);
    this.#runs.add(run);
    this.#slider.max = String(run.events.length);
    fill(this.#note, ...caveats(run, this.#hasSeveral).map((text) => html("p", { class: "caveat" }, text)));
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
    const counts = Object.entries(replay?.counts ?? NO_COUNTS);
    const texts = {
      ...Object.fromEntries(counts.map(([name, count]) => [`count-${name}`, count.toLocaleString("en")])),
      "search-count": `${index.toLocaleString("en")} of ${total.toLocaleString("en")}`,
      "speed-text": `${SPEEDS[this.#speed.valueAsNumber]} a second`,
    };
    for (const [id, text] of Object.entries(texts)) byId(id, HTMLElement).textContent = text;
    this.#speed.setAttribute("aria-valuetext", texts["speed-text"]);
    this.#slider.value = String(index);
    // A screen reader could not keep up with a replay that runs.
    this.#caption.setAttribute("aria-live", this.#frame ? "off" : "polite");
    this.#caption.textContent = replay ? caption(replay, this.#hasSeveral) : "";
    for (const id of ["search-first", "search-back"]) setUsable(byId(id, HTMLElement), index > 0);
    for (const id of ["search-next", "search-last"]) setUsable(byId(id, HTMLElement), index < total);
    const [play, action] = [byId("search-play", HTMLElement), this.#frame ? "Pause" : "Play"];
    if (play.textContent !== action) fill(play, icon(action.toLowerCase()), action);
  }
}

/**
 * @param {Replay} replay
 * @param {boolean} hasSeveral
 */
function caption({ latest, isAtEnd, run }, hasSeveral) {
  const event = latest ? `${capitalised(latest.text)}.` : "The clues have struck their digits from their peers.";
  if (!isAtEnd) return event;
  if (run.event_count > run.events.length || run.status === "gave-up")
    return `${event} The replay ends here. ${outcome(run, hasSeveral)}`;
  if (run.status !== "solved") return `${event} The puzzle has no solution.`;
  return `${event} ${hasSeveral ? "That is one solution, but the puzzle has several." : "Solved."}`;
}

/**
 * How a search ended that the replay does not show in full.
 * @param {StudyReply} run
 * @param {boolean} hasSeveral
 */
function outcome({ status, guesses }, hasSeveral) {
  const effort = plural(guesses, "guess", "guesses");
  if (status === "gave-up") return `The search was stopped after ${SECONDS_FOR_A_SEARCH} seconds and ${effort}.`;
  const found =
    status !== "solved" ? "that there is no solution" : hasSeveral ? "one of several solutions" : "the solution";
  return `The whole search found ${found}, after ${effort}.`;
}

/**
 * @param {StudyReply} run
 * @param {boolean} hasSeveral
 */
function caveats(run, hasSeveral) {
  const { status, guesses, events, event_count } = run;
  if (event_count > events.length) {
    const shown = `the first ${events.length.toLocaleString("en")} of ${plural(event_count, "event")}`;
    return [`The replay shows ${shown}. ${outcome(run, hasSeveral)}`];
  }
  if (status === "gave-up") return [outcome(run, hasSeveral)];
  return status === "solved" && !guesses
    ? ["These rules need no guess here. Switch some off, or take a harder puzzle."]
    : [];
}
