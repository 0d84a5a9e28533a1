// The panel's Code view: the live game's program, in which each part leads to its cell.

import { button, element } from "./dom.js";
import { tr, trIn } from "./language.js";

/** @typedef {{text: string, name?: string, cell?: string, borrowed?: boolean}} Part */

/**
 * Returns the nodes that show a program. Together, its parts are the text that Share takes.
 * @param {Part[]} parts
 * @param {(id: string | undefined) => {isEdited: boolean, go: () => void} | undefined} cellOf
 * @returns {HTMLElement[]}
 */
export function codeView(parts, cellOf) {
  const shown = parts.map(({ text, name, cell, borrowed }) => {
    const home = cellOf(cell);
    const notes = [borrowed && trIn("a part of the program", "borrowed"), cell && !home && tr("its cell is deleted"), home?.isEdited && tr("edited, not yet run")];
    const labels = notes.filter(Boolean).map((words) => element("span", "gk-label", words));
    const link = home && (name || labels.length) ? [button(tr("Go to its cell"), "gk-link", home.go, name)] : [];
    const [, gap, code] = /^(\n*)(.*)/s.exec(text) ?? [];
    return element("div", "gk-part", element("pre", "", gap), element("div", "gk-labels", ...labels, ...link), element("pre", "", code));
  });
  return [element("p", "", tr("This is your game's program as it plays now. Share takes the same text.")), ...shown];
}
