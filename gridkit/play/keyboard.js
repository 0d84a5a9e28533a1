// Keys, real and on-screen, and the cell cursor that lets a keyboard click.

import { KEY_FACES, listenToPad, showKeys } from "./keypad.js";

const ARROWS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
export const CONTROLS = "input:not(.gk-typing), select, textarea, [role=slider], [contenteditable=true], .gk-world *";

function keyName(event) {
  const key = (event.key ?? "").toLowerCase().replace("arrow", "");
  if (key === " ") return "space";
  if (key in KEY_FACES || /^[a-z0-9]$/.test(key)) return key;
  // Shift turns 1 into !, and some keyboards have no Latin letters: use the key's place.
  const place = /^(?:Key|Digit)(.)$/.exec(event.code);
  return place ? place[1].toLowerCase() : null;
}

export function listenToKeys(view) {
  const { stage, board, send, on } = view;
  const held = new Map();

  const press = (id, key) => {
    held.set(id, key);
    if (view.state.keys.length) send("input", "on_key", key);
    const typed = key === "space" ? " " : key;
    if (view.state.text && id.startsWith("pad ") && typed.length === 1) send("input", "on_text", typed);
  };
  const timers = new Map();
  const repeatAfter = (id, delay, gap) => {
    clearTimeout(timers.get(id));
    const again = () => held.has(id) && !view.signal.aborted && (press(id, held.get(id)), repeatAfter(id, gap, gap));
    timers.set(id, setTimeout(again, delay));
  };
  const release = (id) => {
    clearTimeout(timers.get(id));
    timers.delete(id);
    if (held.has(id) && view.state.releases) send("input", "on_key_up", held.get(id));
    if (held.get(id) in clickKeys(view.state)) view.releaseButton();
    held.delete(id);
  };
  view.releaseKeys = () => [...held.keys()].forEach(release);

  // On window and capturing, so as to come before JupyterLab's shortcuts and ipycanvas's listener.
  on(window, "keydown", (event) => {
    const byPointer = view.byPointer;
    view.byPointer = false;
    if (!stage.contains(event.target)) return;
    // A menu that was opened and closed again with the pointer still has the focus.
    if (byPointer && event.target.matches("select") && keyName(event)) board.focus({ preventScroll: true });
    const target = stage.contains(document.activeElement) ? document.activeElement : event.target;
    const forNotebook =
      event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");
    // JupyterLab looks for a shortcut on the target before it looks at what the target is in.
    event.target.toggleAttribute("data-lm-suppress-shortcuts", !forNotebook);
    if (forNotebook) return view.releaseKeys(); // a Mac sends no key-up while Cmd is down
    if (event.key === "Escape") {
      event.stopPropagation();
      target.blur();
      return (stage.closest(".jp-Cell") ?? stage.closest(".jp-NotebookPanel")?.querySelector(".jp-Cell.jp-mod-active"))?.focus({ preventScroll: true });
    }
    const key = keyName(event);
    const isTyping = target.matches(".gk-typing");
    if (!key || target.closest(CONTROLS) || event.isComposing) return;
    if (target.closest("button") && (key === "space" || key === "enter")) return;
    // A key that types something must reach the box in typing.js.
    if (!isTyping || (key in KEY_FACES && key !== "space")) event.preventDefault();
    event.stopPropagation();
    const { mode, keys } = view.state;
    if (key === "enter" && !event.repeat) {
      if (mode === "ended" || mode === "over") return send("again");
      if (mode === "waiting" || (mode === "paused" && !keys.includes(key))) send("play");
    }
    // A computer repeats only the latest key, so we go on repeating an arrow that is still held.
    for (const [id, other] of event.repeat ? [] : held) {
      if (other in ARROWS && !(key in ARROWS) && !timers.has(id)) repeatAfter(id, 120, 50);
    }
    if (!(event.repeat && timers.has(event.code))) press(event.code || key, key);
    if (target === board || isTyping) steerCursor(view, key, event);
  });
  on(window, "keyup", (event) => release(event.code || keyName(event)));

  view.showKeypad = () => {
    const keys = view.state.keys;
    if (view.keypad.dataset.keys === keys.join()) return;
    view.keypad.dataset.keys = keys.join();
    view.releaseKeys();
    showKeys(view.keypad, keys);
  };

  listenToPad(view.keypad, on, (key) => {
    board.focus({ preventScroll: true });
    if (["waiting", "paused"].includes(view.state.mode)) send("play");
    press(`pad ${key}`, key);
    repeatAfter(`pad ${key}`, 350, 90);
  }, (key) => release(`pad ${key}`));
}

export const usesArrows = (keys) => keys.some((key) => key in ARROWS);

// The button that each clicking key presses. A key that the game uses passes that job to the next.
export function clickKeys({ used, text }) {
  const isFree = (key) => !used.includes(key) && (!text || key === "enter");
  const found = [[["enter", "space", "c"].find(isFree), "left"], [["f", "g"].find(isFree), "right"]];
  return Object.fromEntries(found.filter(([key]) => key));
}

function steerCursor(view, key, { repeat, shiftKey }) {
  const { columns, rows, panel, clicks, moves, keys } = view.state;
  // Where the arrows steer a piece, a cursor that moved along would look like part of the game.
  if (usesArrows(keys) && !(key in ARROWS ? shiftKey : view.at)) return;
  const button = clickKeys(view.state)[key];
  const isClick = clicks && !repeat && button;
  if (!(isClick || (key in ARROWS && (clicks || moves)))) return;
  // On a free canvas a cell is one pixel, too small a step to be of use.
  const stride = columns > 250 || rows > 250 ? 20 : 1;
  const [dx, dy] = ARROWS[key] ?? [0, 0];
  const [oldX, oldY] = view.at ?? [columns >> 1, rows >> 1];
  const x = Math.max(0, Math.min(columns - 1, oldX + dx * stride));
  const y = Math.max(0, Math.min(rows - 1, oldY + dy * stride));
  view.at = [x, y];
  view.cursor.hidden = false;
  Object.assign(view.cursor.style, {
    left: `${(100 * (x + 0.5)) / (columns + panel)}%`,
    top: `${(100 * (y + 0.5)) / rows}%`,
    width: `${(100 * stride) / (columns + panel)}%`,
    height: `${(100 * stride) / rows}%`,
  });
  if (isClick) view.pressButton(button);
  else if (moves) view.send("move", x, y);
  view.send("describe", x, y);
}
