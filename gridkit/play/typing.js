// Typed text, for on_text. It goes through an unseen text box, since only a box gets accents from
// dead keys, takes text from an input method, and brings up a phone's keyboard.

import { tr } from "../labextension/gridkit-workbench/language.js";

const MOST = 200; // characters from one paste

/**
 * Splits text into the characters that a game hears, with each accent joined to its letter.
 * @param {string} text
 */
export const characters = (text) => [...text.normalize("NFC").replace(/\p{Cc}/gu, "")].slice(0, MOST);

/**
 * Puts the box in the board. While the game takes text, the box has the focus in the board's place.
 * @param {any} view See board.js.
 * @returns {() => void} What to call when the game's state has changed.
 */
export function listenToTyping(view) {
  const { board, on, send } = view;
  const box = Object.assign(document.createElement("input"), { className: "gk-typing", hidden: true });
  for (const name of ["autocomplete", "autocorrect", "autocapitalize"]) box.setAttribute(name, "off");
  box.spellcheck = false;
  box.setAttribute("aria-describedby", board.getAttribute("aria-describedby"));
  view.cursor.after(box);
  const take = (/** @type {InputEvent} */ event) => {
    if (event.isComposing) return;
    for (const one of characters(box.value)) send("input", "on_text", one);
    box.value = "";
  };
  on(box, "input", take);
  on(box, "compositionend", take);
  const handOver = () => view.state.text && document.activeElement === board && box.focus({ preventScroll: true });
  on(board, "focus", handOver);
  return () => {
    box.hidden = !view.state.text;
    box.ariaLabel = tr("Type to play {title}", { title: view.state.title });
    board.tabIndex = view.state.text ? -1 : 0; // or Shift+Tab could never leave the box
    handOver();
  };
}
