// What stands in for the workbench until it is first opened, since most visitors only play.

import { byId, fill } from "./dom.js";
import { kindsOf } from "./grid.js";
import { failureCard, Work } from "./work.js";

/** @implements {Mode} */
export class UnopenedWorkbench {
  #app;
  #work = new Work((message) => this.#fail(message, () => this.refresh()));

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  async refresh() {
    const app = this.#app;
    const fetching = import("./workbench/workbench.js").catch(() => undefined);
    const [module, catalogue] = await Promise.all([fetching, this.#work.ask("Fetching the tools", "catalogue", {})]);
    if (!catalogue || app.modes.set !== this) return;
    // A browser does not try a module again until the page is reloaded.
    if (!module) return this.#fail("The tools could not be fetched.", () => location.reload());
    app.modes.set = new module.Workbench(app, catalogue);
    if (app.modeName === "set") app.open(null);
  }

  /**
   * @param {string} message
   * @param {() => unknown} retry
   */
  #fail(message, retry) {
    fill(byId("findings", HTMLElement), failureCard(message, retry));
  }

  close() {
    this.#work.stop();
  }

  /** @returns {View} */
  view() {
    const { clues, layout } = this.#app.game;
    return { digits: clues, kinds: kindsOf(clues, "entry"), candidates: layout.ownMarks };
  }
}
