// Opening puzzles: pasted anywhere, dropped anywhere, or through the dialog.

import { ownLinksIn } from "./address.js";
import { toBase64 } from "./api.js";
import { button, byId, capitalised, card, fill, html, onClick, paragraph, plural, sentence } from "./dom.js";
import { tell } from "./toast.js";
import { Work } from "./work.js";

/** In base64, this much still fits into a request. */
const LARGEST_UPLOAD = 1 << 20;
const MOST_FILES = 20;
const SHOWN_ERRORS = 3;

/** @typedef {Replies["read"] & { source: Blob, isCut: boolean }} Reading */

export class Opener {
  #app;
  #dialog = byId("open-dialog", HTMLDialogElement);
  #form = byId("open-form", HTMLFormElement);
  #text = byId("open-text", HTMLTextAreaElement);
  #options = byId("open-options", HTMLDetailsElement);
  #result = byId("open-result", HTMLElement);
  #work = new Work((message) => this.#show(card("bad", "That could not be read", paragraph(message))));
  /** @type {Blob[]} What was last given, to be read again if the options change. */
  #sources = [];
  /** Options that have served one file are not meant for the next. */
  #areOptionsUsed = false;
  /** @type {import("./photo/dialog.js").PhotoDialog | undefined} It is fetched with the first picture. */
  #photos;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
    const [picker, camera] = ["open-file", "photo-file"].map((id) => byId(id, HTMLInputElement));
    onClick("open", () => {
      this.#dialog.showModal();
      this.#text.select();
    });
    onClick("open-choose", () => picker.click());
    for (const id of ["photo", "open-photo"]) onClick(id, () => camera.click());
    for (const input of [picker, camera]) {
      input.addEventListener("change", () => {
        if (input.files?.length) this.#take([...input.files]);
        input.value = "";
      });
    }
    this.#options.addEventListener("change", () => (this.#areOptionsUsed = false));
    this.#text.addEventListener("input", () => {
      this.#sources = [];
      fill(this.#result);
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#read(this.#sources.length ? this.#sources : [new Blob([this.#text.value])]);
    });
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#forget());

    document.addEventListener("paste", (event) => {
      const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text]");
      const isOnlyPicture = event.clipboardData?.files.length && !event.clipboardData.getData("text/plain");
      if (!isTyping || isOnlyPicture) this.#receive(event.clipboardData);
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#receive(event.dataTransfer);
    });
  }

  /** A list stays until the next file comes, for a user who wants another of its puzzles. */
  #forget() {
    this.#work.stop();
    this.#sources = [];
    this.#resetOptions();
    for (const fault of this.#result.querySelectorAll(".card")) fault.remove();
  }

  #resetOptions() {
    const text = this.#text.value;
    this.#form.reset();
    [this.#text.value, this.#options.open, this.#areOptionsUsed] = [text, false, false];
  }

  /** @param {DataTransfer | null} data */
  #receive(data) {
    // A spreadsheet's cells come as text and as a picture. A file from a file manager may come with its name as text.
    const files = [...(data?.files ?? [])];
    const text = files.some(({ type }) => !type.startsWith("image/")) ? "" : (data?.getData("text/plain") ?? "");
    if (text.trim()) this.#take([new Blob([text])], text.length < LARGEST_UPLOAD / 10 ? text : "");
    else if (files.length) this.#take(files);
  }

  /**
   * @param {Blob[]} sources
   * @param {string} text What the dialog shows of them, to be corrected there.
   */
  #take(sources, text = "") {
    if (sources.every(({ type }) => type.startsWith("image/"))) return void this.#readPictures(sources);
    if (this.#areOptionsUsed) this.#resetOptions();
    this.#text.value = text;
    void this.#read(sources);
  }

  /** @param {Blob[]} pictures */
  async #readPictures([picture, ...others]) {
    if (others.length) tell("Pictures are read one at a time. This is the first.");
    const module = await import("./photo/dialog.js").catch(() => undefined);
    // A browser does not try a module again until the page is reloaded.
    if (!module) return tell("The reader of pictures could not be fetched. Reload the page, and try again.");
    this.#app.loading.stop();
    await (this.#photos ??= new module.PhotoDialog(this.#app)).open(picture);
  }

  /** @param {Blob[]} sources */
  async #read(sources) {
    [this.#sources, this.#areOptionsUsed] = [sources, true];
    this.#app.loading.stop();
    fill(this.#result);
    const options = new FormData(this.#form);
    const settings = {
      from: options.get("from"),
      symbols: options.get("symbols") || null,
      variants: options.getAll("variants"),
      skip_scripts: options.has("skip_scripts"),
    };

    /** @type {Reading[]} */
    const readings = [];
    for (const source of sources.slice(0, MOST_FILES)) {
      const start = source.slice(0, LARGEST_UPLOAD);
      const buffer = await start.arrayBuffer().catch(() => undefined);
      if (sources !== this.#sources) return;
      if (buffer && sources.length === 1 && this.#follow(new TextDecoder().decode(buffer))) return;
      const reply = buffer
        ? await this.#work.ask("Reading", "read", { ...settings, base64: toBase64(buffer) })
        : { puzzles: [], errors: ["the file could not be opened"], complete: true };
      if (!reply) return;
      const isCut = source.size > start.size;
      // The cut may have gone through the last record.
      if (isCut && reply.complete && reply.puzzles.length) (reply.errors.length ? reply.errors : reply.puzzles).pop();
      readings.push({ ...reply, source, isCut });
    }

    const [{ puzzles, errors, isCut }] = readings;
    if (readings.length === 1 && puzzles.length === 1 && !errors.length && !isCut) return this.#open(puzzles[0]);
    this.#show(
      sources.length > MOST_FILES && paragraph(`Only the first ${MOST_FILES} files are read.`),
      ...readings.flatMap((reading) => this.#describe(reading)),
    );
    this.#result.querySelector("button")?.focus();
  }

  /**
   * Returns whether the text has a link to this page, which is then opened.
   * @param {string} text
   */
  #follow(text) {
    const [link, ...others] = new Set(ownLinksIn(text));
    if (!link) return false;
    if (others.length) tell(`The text has ${others.length + 1} links to games. This is the first.`);
    this.#finish();
    this.#app.follow(link);
    return true;
  }

  /** @param {Reading} reading */
  #describe({ source, puzzles, errors, complete, isCut }) {
    const faults = errors.slice(0, SHOWN_ERRORS).map((error) => paragraph(sentence(error)));
    const heading = puzzles.length
      ? `${capitalised(plural(errors.length, "puzzle"))} could not be read`
      : "That could not be read";
    const count =
      isCut || !complete
        ? `These are the first ${puzzles.length} puzzles`
        : `Found ${plural(puzzles.length, "puzzle")}`;
    return [
      source instanceof File && html("h3", {}, source.name),
      errors.length > 0 && card("bad", heading, ...faults),
      isCut && !puzzles.length && paragraph("Only the first megabyte of a file is read here."),
      puzzles.length > 0 && paragraph(`${count}. Choose one:`),
      puzzles.length > 0 && html("ol", { class: "steps" }, ...puzzles.map((listed, index) => this.#row(listed, index))),
    ];
  }

  /**
   * @param {Listed} listed
   * @param {number} index
   */
  #row(listed, index) {
    const { line, title, size, clue_count } = listed;
    const row = button(html("span", { class: "number" }, `${index + 1}.`), () => this.#open(listed));
    const facts = `${size}×${size}, ${plural(clue_count, "clue")}`;
    row.append(html("b", {}, facts), html("small", {}, title ? `${title} · Line ${line}` : `Line ${line}`));
    return html("li", {}, row);
  }

  /** @param {Listed} listed */
  #open({ game }) {
    const { modeName } = this.#app;
    this.#finish();
    // A puzzle from elsewhere may be misprinted, and Clues is where that shows.
    void this.#app.load(game, game.progress ? "play" : modeName === "play" ? "clues" : modeName);
  }

  /** A puzzle has been opened, so its text is done with. */
  #finish() {
    this.#text.value = "";
    this.#dialog.close();
    this.#forget();
  }

  /** @param {...import("./dom.js").Child} result */
  #show(...result) {
    fill(this.#result, ...result);
    if (this.#dialog.open) return;
    document.querySelector("dialog[open]")?.closest("dialog")?.close();
    this.#dialog.showModal();
  }
}
