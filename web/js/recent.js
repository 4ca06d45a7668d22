// The dialog that lists the games on the device.

import { parseGame } from "./address.js";
import { button, byId, capitalised, fill, html, iconButton, onClick, paragraph, plural } from "./dom.js";
import { SavedGame } from "./saves.js";
import { shownTime } from "./timer.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });

/** @param {import("./app.js").App} app */
export function setUpRecent(app) {
  const [dialog, list] = [byId("recent-dialog", HTMLDialogElement), byId("recent-games", HTMLElement)];

  const row = (/** @type {SavedGame} */ game) => {
    const { name, grade, practice, blanks, constraints, solved, seconds, seen, mode } = game.notes;
    const isOpen = game.key === app.save.key;
    const facts = [
      practice ? "Practice" : capitalised(grade),
      mode === "set"
        ? `Draft with ${plural(constraints, "constraint")}`
        : solved
          ? "Solved"
          : `${plural(blanks, "cell")} to go`,
      seconds >= 1 && shownTime(seconds),
      isOpen ? "Open now" : WHEN.format(seen),
    ];
    const resume = () => {
      dialog.close();
      void app.load(parseGame(game.history.present), mode);
    };
    const choice = button(html("strong", {}, name), resume, { class: "game", "aria-current": String(isOpen) });
    choice.append(html("small", {}, facts.filter(Boolean).join(" · ")));

    // The row stays until the dialog is closed, so that a slip of the finger can be taken back.
    const remove = iconButton("bad", `Remove ${name}`, () => {
      game.remove();
      fill(item, html("span", { class: "quiet" }, `${name} is removed.`), restore);
      restore.focus();
    });
    const restore = button("Put it back", () => {
      game.write();
      fill(item, choice, remove);
      choice.focus();
    });
    const item = html("li", {}, choice, !isOpen && remove);
    return item;
  };

  onClick("recent", () => {
    app.store();
    const games = SavedGame.recent();
    fill(list, games.length ? html("ul", { class: "games" }, ...games.map(row)) : paragraph("No game is saved yet."));
    dialog.showModal();
  });
}
