// The time spent on a game. It runs while Play is in sight and the puzzle unsolved, and also while it is hidden.

import { byId, fill, icon } from "./dom.js";
import { store, stored } from "./storage.js";

const HIDDEN_KEY = "ninefold hides timer";
const TICK_MS = 500;
/** A longer gap between two ticks means that the device has slept. */
const LONGEST_TICK_MS = 3000;
const SECONDS_BETWEEN_SAVES = 5;

let isHidden = Boolean(stored(HIDDEN_KEY));

/**
 * Such as `4:07` or `1:04:07`, or nothing for a player who has hidden the timer.
 * @param {number} seconds
 */
export function shownTime(seconds) {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...others] = hours ? [hours, ...rest] : rest;
  return isHidden ? "" : [first, ...others.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** @param {import("./app.js").App} app */
export function setUpTimer(app) {
  const timer = byId("timer", HTMLButtonElement);
  const show = () => {
    const time = shownTime(app.save.notes.seconds);
    timer.hidden = app.modeName !== "play";
    timer.title = isHidden ? "Show the timer" : "Hide the timer";
    timer.ariaLabel = isHidden ? timer.title : `${time}. ${timer.title}`;
    // The button's content is left alone, since a click on something that is replaced meanwhile is lost.
    if (!timer.firstChild) fill(timer, icon("clock"), " ");
    if (timer.lastChild) timer.lastChild.textContent = time;
  };
  timer.addEventListener("click", () => {
    isHidden = !isHidden;
    store(HIDDEN_KEY, isHidden ? "yes" : null);
    show();
  });
  app.addEventListener("draw", show);

  let [lastTick, unsaved] = [performance.now(), 0];
  const save = () => {
    if (unsaved) app.store();
    unsaved = 0;
  };
  setInterval(() => {
    const { notes } = app.save;
    const elapsed = performance.now() - lastTick;
    lastTick += elapsed;
    if (app.modeName !== "play" || notes.solved || document.hidden || elapsed > LONGEST_TICK_MS) return;
    notes.seconds += elapsed / 1000;
    unsaved += elapsed / 1000;
    if (unsaved > SECONDS_BETWEEN_SAVES) save();
    show();
  }, TICK_MS);
  document.addEventListener("visibilitychange", save);
  window.addEventListener("pagehide", save);
}
