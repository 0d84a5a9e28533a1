// The on-screen keys: how they are grouped, and which of them the fingers are on.

import { tr, trLater } from "../labextension/gridkit-workbench/language.js";

/** @type {Record<string, string>} */
export const KEY_FACES = { left: "←", right: "→", up: "↑", down: "↓", space: trLater("Space"), enter: trLater("Enter"), backspace: "⌫" };
/** @type {Record<string, string>} */
const SPOKEN = {
  left: trLater("left key"),
  right: trLater("right key"),
  up: trLater("up key"),
  down: trLater("down key"),
  space: trLater("space key"),
  enter: trLater("enter key"),
  backspace: trLater("backspace key"),
};
const ARROWS = ["left", "up", "down", "right"];
const WASD = ["a", "w", "s", "d"];
const MANY = 12; // more keys than this are for typing, and are made smaller

/** What is written on a key. @param {string} key */
export const keyFace = (key) => (key in KEY_FACES ? tr(KEY_FACES[key]) : key.toUpperCase());

/**
 * Splits a game's keys into the cross and the rest. With no arrows, W, A, S and D make the cross.
 * @param {string[]} keys
 * @returns {{cross: [key: string, arm: string][], rest: string[]}}
 */
export function arrange(keys) {
  const has = (/** @type {string} */ key) => keys.includes(key);
  const steering = !ARROWS.some(has) && WASD.every(has) && keys.length <= MANY ? WASD : ARROWS;
  return {
    cross: steering.filter(has).map((key) => [key, ARROWS[steering.indexOf(key)]]),
    rest: keys.filter((key) => !steering.includes(key)),
  };
}

/**
 * Gives a function to call with the key that a finger is now on, or with none.
 * A key is down for as long as any finger is on it.
 * @param {(key: string) => void} press
 * @param {(key: string) => void} release
 * @returns {(finger: number, key?: string) => void}
 */
export function trackFingers(press, release) {
  /** @type {Map<number, string>} */
  const fingers = new Map();
  const isHeld = (/** @type {string} */ key) => [...fingers.values()].includes(key);
  return (finger, key) => {
    const before = fingers.get(finger);
    if (key === before) return;
    fingers.delete(finger);
    if (before && !isHeld(before)) release(before);
    if (key && !isHeld(key)) press(key);
    if (key) fingers.set(finger, key);
  };
}

/**
 * Fills the pad with a button for each key.
 * @param {HTMLElement} pad
 * @param {string[]} keys
 */
export function showKeys(pad, keys) {
  const { cross, rest } = arrange(keys);
  const button = (/** @type {string} */ key, arm = "") => {
    const made = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
    made.textContent = keyFace(key);
    // Translators: The gap is a letter or a digit.
    made.setAttribute("aria-label", key in SPOKEN ? tr(SPOKEN[key]) : tr("{key} key", { key }));
    made.dataset.key = key;
    made.style.gridArea = arm;
    return made;
  };
  // A group can take the focus, so that a touch between two keys does not pause the game.
  const group = (/** @type {string} */ className, /** @type {HTMLElement[]} */ buttons) => {
    const made = Object.assign(document.createElement("div"), { className, tabIndex: -1 });
    made.append(...buttons);
    return buttons.length ? [made] : [];
  };
  pad.replaceChildren(
    ...group("gk-cross", cross.map(([key, arm]) => button(key, arm))),
    ...group(rest.length > MANY ? "gk-keys gk-many" : "gk-keys", rest.map((key) => button(key))),
  );
}

/**
 * Follows each finger on the pad. Only one that lands on the cross can slide to another key,
 * since a slip among the letters would type them.
 * @param {HTMLElement} pad
 * @param {(target: EventTarget, type: string, listener: (event: PointerEvent) => void) => void} on
 * @param {(key: string) => void} press
 * @param {(key: string) => void} release
 */
export function listenToPad(pad, on, press, release) {
  const place = trackFingers(press, release);
  const sliding = new Set();
  const keyOf = (/** @type {Element | null} */ element) => element?.getAttribute("data-key") ?? undefined;
  on(pad, "pointerdown", (event) => {
    event.preventDefault();
    const target = /** @type {Element} */ (event.target);
    if (target.closest(".gk-cross")) sliding.add(event.pointerId);
    place(event.pointerId, keyOf(target));
  });
  on(window, "pointermove", ({ pointerId, clientX, clientY }) => {
    if (!sliding.has(pointerId)) return;
    const under = document.elementFromPoint(clientX, clientY);
    place(pointerId, under?.closest(".gk-cross") ? keyOf(under) : undefined);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    on(window, type, ({ pointerId }) => {
      sliding.delete(pointerId);
      place(pointerId);
    });
  }
  on(pad, "contextmenu", (event) => event.preventDefault());
}
