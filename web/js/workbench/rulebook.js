// The parts of a draft that are not drawn: the rules for the whole grid, the list of constraints, and its words.

import { unshown } from "../describe.js";
import { button, byId, capitalised, fill, html, iconButton, onClick, plural } from "../dom.js";

export class Rulebook {
  #draft;
  #catalogue;
  #easel;
  #onAct;
  /** @type {{ tick: HTMLInputElement, isOn: () => boolean }[]} */
  #ticks = [];
  #words = {
    title: byId("title", HTMLInputElement),
    author: byId("author", HTMLInputElement),
    rules: byId("wording", HTMLTextAreaElement),
  };
  #wording = "";
  /** @type {Constraint[] | undefined} */
  #listed;

  /**
   * @param {import("./easel.js").Easel} easel
   * @param {import("./draft.js").DraftEditor} draft
   * @param {import("./catalogue.js").Catalogue} catalogue
   * @param {(keepsFocus: boolean) => void} onAct
   */
  constructor(easel, draft, catalogue, onAct) {
    this.#easel = easel;
    this.#draft = draft;
    this.#catalogue = catalogue;
    this.#onAct = onAct;
    const plain = catalogue.types.filter(({ shape, fields }) => shape === "global" && !fields.length);
    fill(
      byId("whole-grid", HTMLElement),
      ...catalogue.variants.map((name) => this.#variantTick(name)),
      ...plain.map((type) => this.#ruleTick(type)),
    );
    for (const [name, input] of Object.entries(this.#words)) {
      input.addEventListener("change", () => {
        const text = input.value.trim();
        draft.edit({ [name]: text && text !== this.#wording ? text : undefined });
      });
    }
    onClick("own-wording", () => draft.edit({ rules: undefined }));
  }

  /** @param {string} name */
  #variantTick(name) {
    const others = () => this.#draft.value.variants.filter((variant) => variant !== name);
    const isOn = () => this.#draft.value.variants.includes(name);
    const label = name.startsWith("anti") ? name : name.replaceAll("-", " ");
    return this.#tick(label, "", isOn, (on) => this.#draft.edit({ variants: on ? [...others(), name] : others() }));
  }

  /** @param {ConstraintType} type */
  #ruleTick({ type, name, rule }) {
    const place = () => this.#draft.value.constraints.findIndex((constraint) => constraint.type === type);
    const set = (/** @type {boolean} */ on) =>
      on ? this.#draft.replace([], [{ type }]) : this.#easel.remove([place()]);
    return this.#tick(name, rule, () => place() >= 0, set);
  }

  /**
   * @param {string} label
   * @param {string} title
   * @param {() => boolean} isOn
   * @param {(on: boolean) => void} set
   */
  #tick(label, title, isOn, set) {
    const tick = html("input", { type: "checkbox" });
    tick.addEventListener("change", () => set(tick.checked));
    this.#ticks.push({ tick, isOn });
    return html("label", { class: "tick", title: title || null }, tick, capitalised(label));
  }

  /** @param {BoardReply} board */
  show({ wording, ignored }) {
    const { title = "", author = "", rules, constraints } = this.#draft.value;
    for (const { tick, isOn } of this.#ticks) tick.checked = isOn();
    this.#wording = wording;
    const show = (/** @type {HTMLInputElement | HTMLTextAreaElement} */ input, /** @type {string} */ text) =>
      document.activeElement === input || (input.value = text);
    show(this.#words.title, title);
    show(this.#words.author, author);
    show(this.#words.rules, rules ?? wording);
    byId("own-wording", HTMLElement).hidden = !rules;

    const unkept = unshown(ignored);
    byId("unkept", HTMLElement).textContent = unkept.length
      ? `A change of the rules leaves out what is not shown here: ${unkept.join(", ")}.`
      : "";
    if (constraints !== this.#listed) this.#list(constraints);
  }

  /** @param {Constraint[]} constraints */
  #list(constraints) {
    this.#listed = constraints;
    const act = (/** @type {() => void} */ action) => () => {
      action();
      this.#onAct(false);
    };
    const row = (/** @type {Constraint} */ constraint, /** @type {number} */ place) => {
      const text = this.#catalogue.describe(constraint);
      const remove = iconButton(
        "bad",
        `Delete: ${text}`,
        act(() => this.#easel.remove([place])),
      );
      return html(
        "li",
        {},
        button(
          text,
          act(() => this.#easel.select(place)),
        ),
        remove,
      );
    };
    byId("constraint-count", HTMLElement).textContent = capitalised(plural(constraints.length, "constraint"));
    byId("constraints", HTMLElement).hidden = !constraints.length;
    fill(byId("constraint-list", HTMLElement), ...constraints.map(row));
  }
}
