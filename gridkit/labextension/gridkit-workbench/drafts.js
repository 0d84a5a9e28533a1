// A copy of unsaved work in the browser's own storage, for when the server or the tab goes away.

import { GAME, RECORD } from "./format.js";

const PAUSE = 200; // milliseconds
const LARGE = 20_000; // characters of an output. The storage is small, and Continue draws it again.

/** Whether two notebooks have the same text in their cells. @type {(one: any, other: any) => boolean} */
export function sameText(one, other) {
  const [a, b] = [one, other].map(({ cells }) => JSON.stringify(cells.map((/** @type {any} */ cell) => [cell.source].flat().join(""))));
  return a === b;
}

/** @type {(output: any) => any[]} */
function small(output) {
  if (JSON.stringify(output).length < LARGE) return [output];
  const kept = Object.entries(output.data ?? {}).filter(([type]) => [RECORD, GAME, "text/plain"].includes(type));
  return kept.length > 1 ? [{ ...output, data: Object.fromEntries(kept) }] : [];
}

/** Every draft of one learner's. @type {(server: string) => {path: string, from: string, at: string, notebook: any}[]} */
export const draftsOf = (server) => withStorage((storage) => Object.keys(storage)
  .filter((key) => key.startsWith(`gridkit:draft:${server}:`)).map((key) => JSON.parse(storage.getItem(key) ?? ""))) ?? [];

export class Drafts {
  #tab = Math.random().toString(36).slice(2);
  /** @type {any} */
  #timer;

  /** @param {any} context @param {string} server What tells learners apart: a hub's address for them, or their store on a static site. */
  constructor(context, server) {
    this.context = context;
    this.server = server;
  }

  get #prefix() {
    return `gridkit:draft:${this.server}:${this.context.path}:`;
  }

  writeSoon() {
    this.#timer ??= setTimeout(() => this.write(), PAUSE);
  }

  write() {
    this.#cancel();
    if (this.context.isDisposed || !this.context.model.dirty) return;
    const notebook = this.context.model.toJSON();
    const cells = notebook.cells.map((/** @type {any} */ cell) => ({ ...cell, outputs: cell.outputs?.flatMap(small) }));
    const draft = { path: this.context.path, at: new Date().toISOString(), from: this.context.contentsModel.last_modified, notebook: { ...notebook, cells, metadata: { ...notebook.metadata, widgets: undefined } } };
    withStorage((storage) => storage.setItem(this.#prefix + this.#tab, JSON.stringify(draft)));
  }

  clear() {
    this.#cancel();
    withStorage((storage) => storage.removeItem(this.#prefix + this.#tab));
  }

  /**
   * The drafts that earlier pages left of this very notebook. One `isNewer` if the file has not
   * changed since. Another folder's notebook may have had the same address, and is left alone.
   */
  left() {
    const sitting = (/** @type {any} */ notebook) => notebook.metadata.gridkit?.sittings?.[0];
    return withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(this.#prefix)).flatMap((key) => {
      const { from, notebook } = JSON.parse(storage.getItem(key) ?? "");
      const isNewer = from === this.context.contentsModel.last_modified;
      const isOurs = isNewer || (sitting(notebook) && sitting(notebook) === sitting(this.context.model.toJSON()));
      return isOurs ? [{ notebook, isNewer, discard: () => storage.removeItem(key) }] : [];
    })) ?? [];
  }

  #cancel() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

/** Storage may be full, or turned off. @type {<T>(use: (storage: Storage) => T) => T | undefined} */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
