// The start of the file that `explain --html` writes.

import { Board } from "./board.js";
import { byId, fill, html } from "./dom.js";
import { Layout, parseDigits } from "./grid.js";
import { describePuzzle, describeRating } from "./lesson.js";
import { Stepper } from "./stepper.js";

/** @type {{ place: string, board: BoardReply, explanation: Explanation, rating: Rating }[]} */
const lessons = JSON.parse(byId("lessons", HTMLScriptElement).text);
const picture = new Board(byId("board", HTMLElement));
const picker = byId("picker", HTMLSelectElement);

/** @param {number} index */
function showLesson(index) {
  const { board, explanation, rating } = lessons[index];
  const layout = new Layout(board);
  const stepper = new Stepper(layout, parseDigits(board.clues), explanation, () =>
    picture.show(layout, stepper.view()),
  );
  document.title = `${board.title ?? "Sudoku"}, step by step`;
  fill(byId("about", HTMLElement), ...describePuzzle(board));
  fill(byId("rating", HTMLElement), ...describeRating(rating));
  fill(byId("stepper", HTMLElement), stepper.element);
  stepper.go(0);
  return stepper;
}

let shownLesson = showLesson(0);
fill(picker, ...lessons.map(({ place, board }) => html("option", {}, board.title ?? place)));
picker.hidden = lessons.length < 2;
picker.addEventListener("change", () => (shownLesson = showLesson(picker.selectedIndex)));
document.addEventListener("keydown", (event) => {
  const isTaken = event.target instanceof Element && event.target.matches("select, [type=range]");
  if (!isTaken && !event.altKey && !event.metaKey && shownLesson.key(event.key)) event.preventDefault();
});
