// Opening puzzles: pasted anywhere, dropped anywhere, or through the dialog.

import { button, byId, capitalised, card, fill, html, onClick, paragraph, plural } from "./dom.js";
import { Work } from "./work.js";

/** In base64, this much still fits into a request. */
const LARGEST_UPLOAD = 1 << 20;
const SHOWN_ERRORS = 3;

/** @param {Blob} blob */
async function toBase64(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export class Opener {
  #app;
  #dialog = byId("open-dialog", HTMLDialogElement);
  #text = byId("open-text", HTMLTextAreaElement);
  #result = byId("open-result", HTMLElement);
  #work = new Work((message) => this.#show(card("bad", "That could not be read", paragraph(message))));
  /** @type {Blob | undefined} What was last given, to be read again if the options change. */
  #source;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    const picker = byId("open-file", HTMLInputElement);
    onClick("open", () => {
      this.#result.querySelector(".card")?.remove();
      this.#show();
    });
    onClick("open-choose", () => picker.click());
    picker.addEventListener("change", () => {
      if (picker.files?.[0]) void this.#read(picker.files[0]);
      picker.value = "";
    });
    byId("open-form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#follow(this.#text.value)) return;
      void this.#read(this.#text.value || !this.#source ? new Blob([this.#text.value]) : this.#source);
    });
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#work.stop());

    document.addEventListener("paste", (event) => {
      const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text]");
      if (!isTyping) this.#receive(event.clipboardData);
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#receive(event.dataTransfer);
    });
  }

  /** @param {DataTransfer | null} data */
  #receive(data) {
    // A spreadsheet's cells come as text and as a picture. A file from a file manager may come with its name as text.
    const file = data?.files[0];
    const text = file && !file.type.startsWith("image/") ? "" : (data?.getData("text/plain") ?? "");
    const source = text.trim() ? new Blob([text]) : file;
    if (!source || this.#follow(text)) return;
    if (!this.#dialog.open) byId("open-form", HTMLFormElement).reset();
    this.#text.value = text.length < LARGEST_UPLOAD / 10 ? text : "";
    void this.#read(source);
  }

  /** @param {string} text */
  #follow(text) {
    const isOwnLink = /^https?:\S+#puzzle=\S+$/.test(text.trim()) && this.#app.follow(text.trim());
    if (isOwnLink) this.#dialog.close();
    return isOwnLink;
  }

  /** @param {Blob} source */
  async #read(source) {
    this.#source = source;
    if (source instanceof File) this.#text.value = "";
    const options = new FormData(byId("open-form", HTMLFormElement));
    const base64 = await toBase64(source.slice(0, LARGEST_UPLOAD)).catch(() => undefined);
    if (source !== this.#source) return;
    if (base64 === undefined) return this.#show(card("bad", "That file could not be opened"));
    this.#app.loading.stop();
    const request = {
      base64,
      from: options.get("from"),
      symbols: options.get("symbols") || null,
      variants: options.getAll("variants"),
      skip_scripts: options.has("skip_scripts"),
    };
    const reply = await this.#work.ask("Reading", "read", request);
    if (!reply) return;

    const { puzzles, errors } = reply;
    const isCut = source.size > LARGEST_UPLOAD;
    // The cut may have gone through the last record.
    if (isCut && reply.complete && puzzles.length) (errors.length ? errors : puzzles).pop();
    if (puzzles.length === 1 && !errors.length && !isCut) return this.#open(puzzles[0]);
    const faults = errors.slice(0, SHOWN_ERRORS).map((error) => paragraph(`${capitalised(error)}.`));
    const heading = puzzles.length
      ? `${capitalised(plural(errors.length, "puzzle"))} could not be read`
      : "That could not be read";
    const count =
      isCut || !reply.complete
        ? `These are the first ${puzzles.length} puzzles`
        : `Found ${plural(puzzles.length, "puzzle")}`;
    this.#show(
      errors.length > 0 && card("bad", heading, ...faults),
      isCut && !puzzles.length && paragraph("Only the first megabyte of a file is read here."),
      puzzles.length > 0 && paragraph(`${count}. Choose one:`),
      puzzles.length > 0 && html("ol", { class: "steps" }, ...puzzles.map((listed) => this.#row(listed))),
    );
    this.#result.querySelector("button")?.focus();
  }

  /** @param {Listed} listed */
  #row(listed) {
    const { line, title, size, clue_count } = listed;
    const row = button(html("span", {}, `Line ${line}`), () => this.#open(listed));
    row.append(`${size}×${size}, ${plural(clue_count, "clue")}${title ? `: ${title}` : ""}`);
    return html("li", {}, row);
  }

  /** @param {Listed} listed */
  #open({ game }) {
    const { modeName } = this.#app;
    this.#dialog.close();
    // A puzzle from elsewhere may be misprinted, and Clues is where that shows.
    void this.#app.load(game, game.progress ? "play" : modeName === "play" ? "clues" : modeName);
  }

  /** @param {...import("./dom.js").Child} result */
  #show(...result) {
    if (result.length) fill(this.#result, ...result);
    if (!this.#dialog.open) this.#dialog.showModal();
  }
}
