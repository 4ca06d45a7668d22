// The start of the file that `explain --html` writes. Its address holds the puzzle and the step that are shown.

import { Board } from "./board.js";
import { describePuzzle, describeRating } from "./describe.js";
import { byId, fill, html } from "./dom.js";
import { Layout, parseDigits } from "./grid.js";
import { leaveToControl } from "./pointer.js";
import { Stepper } from "./stepper.js";

/** @type {{ place: string, board: BoardReply, explanation: Explanation, rating: Rating }[]} */
const puzzles = JSON.parse(byId("puzzles", HTMLScriptElement).text);
const picker = byId("picker", HTMLSelectElement);
/** @type {Stepper} */
let stepper;
let cursor = 0;
let draw = () => {};
const picture = new Board(byId("board", HTMLElement), (cell) => {
  cursor = cell;
  draw();
});

function followAddress() {
  const place = new URLSearchParams(location.hash.slice(1));
  const wanted = Number(place.get("puzzle")) - 1;
  const index = wanted in puzzles ? wanted : 0;
  const { board, explanation, rating } = puzzles[index];
  const layout = new Layout(board);
  cursor = 0;
  draw = () => picture.show(layout, stepper.view(), cursor);
  stepper = new Stepper(layout, parseDigits(board.clues), explanation, () => {
    draw();
    try {
      history.replaceState(null, "", `#puzzle=${index + 1}&step=${stepper.index + 1}`);
    } catch {
      // Safari allows only so many changes in ten seconds. The next one catches up.
    }
  });
  picker.selectedIndex = index;
  document.title = `${board.title ?? "Sudoku"}, step by step`;
  fill(byId("about", HTMLElement), ...describePuzzle(board));
  fill(byId("rating", HTMLElement), ...describeRating(rating));
  fill(byId("stepper", HTMLElement), stepper.element);
  stepper.go(Number(place.get("step")) - 1);
}

fill(picker, ...puzzles.map(({ place, board }, index) => html("option", {}, `${index + 1}. ${board.title ?? place}`)));
picker.hidden = puzzles.length < 2;
picker.addEventListener("change", () => (location.hash = `puzzle=${picker.selectedIndex + 1}`));
window.addEventListener("hashchange", followAddress);
document.addEventListener("keydown", (event) => {
  if (!event.altKey && !event.metaKey && !leaveToControl(event) && stepper.key(event.key)) event.preventDefault();
});
followAddress();
