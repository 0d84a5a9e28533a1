// The language that one notebook's panel and Python speak. Another open notebook may have another.

import { catalogOf } from "./catalogs.js";
import { marks, setMarks } from "./format.js";
import { ENGLISH, use } from "./language.js";

export class Speaker {
  #asked = "";
  /** @type {import("./language.js").Catalog | undefined} */
  #catalog;

  /**
   * @param {any} panel
   * @param {string} host The language of a notebook that names none.
   * @param {() => void} onChange
   */
  constructor(panel, host, onChange) {
    this.panel = panel;
    this.host = host;
    this.onChange = onChange;
  }

  /** Call this just before `tr`, with no await in between. Returns false until the catalog has come. */
  speak() {
    const code = marks(this.panel).language ?? this.host;
    if (code !== this.#asked) this.#fetch(code);
    use(this.#catalog ?? ENGLISH);
    return Boolean(this.#catalog);
  }

  /** Call this before a cell runs, since Python is sent only that cell's marks. @param {import("./format.js").Cell} cell */
  mark(cell) {
    const language = marks(this.panel).language ?? this.#catalog?.language ?? this.host;
    if (language !== ENGLISH.language || marks(cell).language) setMarks(cell, { language });
  }

  /** @param {string} code */
  async #fetch(code) {
    this.#asked = code;
    this.#catalog = code === ENGLISH.language ? ENGLISH : undefined;
    const catalog = await catalogOf(code);
    if (code === this.#asked) this.#catalog = catalog;
    this.onChange();
  }
}
