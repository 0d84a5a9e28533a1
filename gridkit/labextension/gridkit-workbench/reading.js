// Larger text and wider spacing in every lesson. The browser remembers the choice.

import { button } from "./dom.js";

const KEY = "gridkit:large-text";
/** @type {Set<HTMLElement>} */
const buttons = new Set();
let isLarge = false;

/** @param {boolean} wanted */
function show(wanted) {
  isLarge = wanted;
  document.body.classList.toggle("gk-large-text", isLarge);
  for (const one of buttons) one.ariaPressed = String(isLarge);
}

function toggle() {
  show(!isLarge);
  try {
    localStorage.setItem(KEY, String(isLarge));
  } catch {
    // A browser may refuse to keep anything. Then the choice lasts until the page is closed.
  }
}

function remembered() {
  try {
    return localStorage.getItem(KEY) === "true";
  } catch {
    return isLarge;
  }
}

/** Returns the button for the panel to name, and applies the choice that was last made. */
export function largeTextButton() {
  const made = button("Aa", "gk-reading", toggle);
  buttons.add(made);
  show(remembered());
  return made;
}
