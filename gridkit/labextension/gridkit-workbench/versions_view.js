// The panel's Earlier versions view: the texts that the selected cell has had, and deleted cells.

import { button, element } from "./dom.js";
import { ENGLISH, current, tr, trIn, trLater } from "./language.js";
import { MOST_DRAFTS, MOST_RUNS } from "./versions.js";

/** @typedef {import("./versions.js").Version} Version */
/** @typedef {import("./history.js").Deleted} Deleted */

/** @type {Record<string, string>} */
const VERDICTS = { passed: trLater("✓ Passed"), borrowed: trLater("⇄ Borrowed"), not_right: trLater("✗ Not right yet"), not_tried: trLater("○ Not tried yet") };

/** @type {(at: number, words: string, action: HTMLElement, code: string) => HTMLElement} */
function entry(at, words, action, code) {
  const locale = current() === ENGLISH.language ? undefined : current().replace("_", "-");
  const time = new Date(at * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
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
  if (versions.every(({ code }) => code === text)) nodes.push(element("p", "", tr("This cell has no earlier versions. Click another cell to see its versions.")));
  for (const { code, at, count, result } of [...versions].sort((a, b) => b.at - a.at)) {
    const action = code === text ? element("span", "gk-label", tr("in the cell now")) : button(tr("Restore"), "", () => restore(code));
    const verdict = VERDICTS[result ?? ""];
    const wasRun = count ? trIn("an earlier version was run", "Run") : trIn("an earlier version was run", "Not run");
    nodes.push(entry(at, verdict ? tr(verdict) : wasRun, action, code));
  }
  if (deleted.length) nodes.push(element("h3", "", tr("Deleted cells")));
  for (const one of [...deleted].reverse()) {
    nodes.push(entry(one.at, one.isOwn ? tr("Your own cell") : tr("A cell of the lesson"), button(tr("Bring it back"), "", () => bringBack(one)), one.source));
  }
  const limit = tr("Each cell keeps its first text, the last one that passed, {runs} runs and {others} other texts. When you restore one, what was in the cell is kept here too.", { runs: MOST_RUNS, others: MOST_DRAFTS });
  return [...nodes, element("p", "gk-small", limit)];
}
