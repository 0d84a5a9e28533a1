// Keeps a notebook's earlier versions and deleted cells in its metadata, and puts them back.

import { RECORD, lessonsOwn, marks, outputs, setMarks, source } from "./format.js";
import { onlyAdds, tooMany, withVersion } from "./versions.js";

/** @typedef {import("./format.js").Cell} Cell */
/** @typedef {{id: string, above: string, cell_type: string, source: string, metadata: any, at: number, isOwn: boolean}} Deleted */

export const MOST_DELETED = 20; // of the learner's own cells. All of the lesson's are kept.
const now = () => Math.round(Date.now()) / 1000;

export class History {
  /** @type {Map<string, string>} Each cell's text when it was last saved or run. */
  #settled = new Map();
  /** @type {Deleted[]} Each cell as it was last seen. */
  #seen = [];

  /** @param {any} panel */
  constructor(panel) {
    this.panel = panel;
    this.reset();
  }

  /** @returns {Cell[]} */
  get #cells() {
    return [...this.panel.content.widgets];
  }

  /** @returns {Deleted[]} */
  get deleted() {
    return marks(this.panel).deleted ?? [];
  }

  /** The notebook has been read again, so nothing that is missing was deleted. */
  reset() {
    this.#settled = new Map(this.#cells.map((cell) => [cell.model.id, source(cell)]));
    this.#seen = this.#look();
  }

  /** Call this after any change, to notice cells that have gone or come back. */
  track() {
    const [before, present] = [this.#seen, (this.#seen = this.#look())];
    // Cut and paste may give a cell a new id.
    const isThere = (/** @type {Deleted} */ one) =>
      present.some((other) => other.id === one.id || (other.source === one.source && other.isOwn === one.isOwn && !before.some(({ id }) => id === other.id)));
    const gone = before.filter((one) => !one.isOwn || one.source.trim() || one.metadata.gridkit?.versions);
    const all = [...this.deleted, ...gone].filter((one) => !isThere(one));
    const old = all.filter(({ isOwn }) => isOwn).slice(0, -MOST_DELETED);
    if (all.length || this.deleted.length) setMarks(this.panel, { deleted: all.length ? all.filter((one) => !old.includes(one)) : undefined });
  }

  /** Call this before each save, to keep any text that the save would lose. */
  keepChanged() {
    this.#cells.forEach((cell) => this.#keepSettled(cell));
    const dropped = tooMany(this.#cells.map((cell) => marks(cell).versions ?? [])).map(({ at, code }) => at + code);
    for (const cell of dropped.length ? this.#cells : []) {
      setMarks(cell, { versions: marks(cell).versions?.filter((/** @type {any} */ one) => !dropped.includes(one.at + one.code)) });
    }
  }

  /** Keeps the code that a cell has run, with its verdict. @type {(cell: Cell, code: string) => void} */
  ran(cell, code) {
    this.#keepSettled(cell);
    const { role, step, versions } = marks(cell);
    if (role && !step && !versions) return; // it is as it was handed out
    const result = outputs(cell).map((output) => output.data[RECORD]).find((one) => step && one?.step === step)?.result;
    // A replay is no news, so the version keeps its time.
    const latest = [...(versions ?? [])].filter((one) => one.count).sort((a, b) => a.at - b.at).at(-1);
    const at = latest?.code === code ? latest.at : now();
    setMarks(cell, { versions: withVersion(versions, { code, at, result, count: cell.model.executionCount ?? undefined }) });
  }

  /** Puts a text into a cell. What was there becomes a version, so this can be undone. @type {(cell: Cell, code: string) => void} */
  replace(cell, code) {
    this.#keepSettled(cell);
    this.#keep(cell, source(cell));
    cell.model.sharedModel.setSource(code);
    this.#settled.set(cell.model.id, code);
  }

  /** Puts a deleted cell back where it was, and returns it. @type {(deleted: Deleted) => Cell} */
  bringBack({ id, above, cell_type, source: text, metadata }) {
    const ids = this.#cells.map((cell) => cell.model.id);
    for (let hops = 0; above && !ids.includes(above) && hops < this.deleted.length; hops++) {
      above = this.deleted.find((one) => one.id === above)?.above ?? ids.at(-1);
    }
    const index = ids.indexOf(above) + 1;
    this.panel.model.sharedModel.insertCell(index, { id, cell_type, source: text, metadata });
    this.#settled.set(id, text);
    this.track();
    return this.#cells[index];
  }

  /** @param {Cell} cell */
  #keepSettled(cell) {
    const [before, text] = [this.#settled.get(cell.model.id) ?? "", source(cell)];
    const isFirstChange = marks(cell).role && !marks(cell).versions;
    if (before !== text && (isFirstChange || !onlyAdds(before, text))) this.#keep(cell, before);
    this.#settled.set(cell.model.id, text);
  }

  /** @type {(cell: Cell, code: string) => void} */
  #keep(cell, code) {
    if (code.trim()) setMarks(cell, { versions: withVersion(marks(cell).versions, { code, at: now() }) });
  }

  /** @returns {Deleted[]} */
  #look() {
    const cells = this.#cells;
    const isLessons = lessonsOwn(cells);
    return cells.map((cell, index) => {
      const [saved, gridkit] = [this.#settled.get(cell.model.id) ?? "", { ...marks(cell) }];
      if (!onlyAdds(saved, source(cell))) gridkit.versions = withVersion(gridkit.versions, { code: saved, at: now() });
      return {
        id: cell.model.id,
        above: cells[index - 1]?.model.id ?? "",
        cell_type: cell.model.type,
        source: source(cell),
        metadata: { gridkit, tags: cell.model.getMetadata("tags") },
        at: now(),
        isOwn: !isLessons(cell),
      };
    });
  }
}
