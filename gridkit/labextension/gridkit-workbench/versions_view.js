// The panel's Earlier versions view: the texts that the selected cell has had, and deleted cells.

import { button, element } from "./dom.js";
import { MOST_DRAFTS, MOST_RUNS } from "./versions.js";

/** @typedef {import("./versions.js").Version} Version */
/** @typedef {import("./history.js").Deleted} Deleted */

/** @type {Record<string, string>} */
const VERDICTS = { passed: "✓ Passed", borrowed: "⇄ Borrowed", not_right: "✗ Not right yet", not_tried: "○ Not tried yet" };

/** @type {(at: number, words: string, action: HTMLElement, code: string) => HTMLElement} */
function entry(at, words, action, code) {
  const time = new Date(at * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return element("div", "gk-version", element("div", "gk-labels", element("span", "", `${time} · ${words}`), action), element("pre", "", code));
}

/**
 * Returns the nodes of the view, with the newest text first.
 * @param {{title: string, text: string, versions: Version[]}} cell
 * @param {Deleted[]} deleted
 * @param {{restore: (code: string) => void, bringBack: (cell: Deleted) => void}} actions
 * @returns {HTMLElement[]}
 */
export function versionsView({ title, text, versions }, deleted, { restore, bringBack }) {
  const nodes = [element("h3", "", title)];
  if (versions.every(({ code }) => code === text)) nodes.push(element("p", "", "This cell has no earlier versions. Click another cell to see its versions."));
  for (const { code, at, count, result } of [...versions].sort((a, b) => b.at - a.at)) {
    const action = code === text ? element("span", "gk-label", "in the cell now") : button("Restore", "", () => restore(code));
    nodes.push(entry(at, VERDICTS[result ?? ""] ?? (count ? "Run" : "Not run"), action, code));
  }
  if (deleted.length) nodes.push(element("h3", "", "Deleted cells"));
  for (const one of [...deleted].reverse()) {
    nodes.push(entry(one.at, one.isOwn ? "Your own cell" : "A cell of the lesson", button("Bring it back", "", () => bringBack(one)), one.source));
  }
  const limit = `Each cell keeps its first text, the last one that passed, ${MOST_RUNS} runs and ${MOST_DRAFTS} other texts. When you restore one, what was in the cell is kept here too.`;
  return [...nodes, element("p", "gk-small", limit)];
}
