// Joins the stage to Python: input goes in, with word of what the page has got and can see.
// Each message is [name, ...arguments], for the method of that name in moves.py.

import { tr, trLater } from "../labextension/gridkit-workbench/language.js";
import { CONTROLS, clickKeys, listenToKeys, usesArrows } from "./keyboard.js";
import { keyFace } from "./keypad.js";
import { followMusic } from "./music.js";
import { listenToPointer } from "./pointer.js";
import { keepSoundFile, loopMusic, playSound, unlockSound } from "./sound.js";
import { listenToTyping } from "./typing.js";

const PAGE = Math.random().toString(36).slice(2);
export const IS_TOUCH = matchMedia("(pointer: coarse)").matches;
export const BADGES = {
  waiting: IS_TOUCH ? trLater("Tap the board to play") : trLater("Click the board to play"),
  paused: IS_TOUCH ? trLater("Paused. Tap the board to go on.") : trLater("Paused. Click the board to go on."),
  over: IS_TOUCH ? trLater("Tap the board for a new game") : trLater("Click the board for a new game"),
  error: trLater("Stopped by an error. Read it below."),
  unwritten: trLater("A step is not written yet. See below."),
};
const badgeText = (mode) => (mode in BADGES ? tr(BADGES[mode]) : "");

export function element(tag, className, attributes = {}) {
  const made = document.createElement(tag);
  made.className = className;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text; // or a screen reader says it again
}

function cursorHelp(state) {
  const clicking = state.clicks ? Object.entries(clickKeys(state)) : [];
  if (!clicking.length && !state.moves) return "";
  if (usesArrows(state.keys)) return tr("Shift+arrows aim.");
  const { left, right } = Object.fromEntries(clicking.map(([key, button]) => [button, keyFace(key)]));
  // Translators: Each gap is a key, such as Enter or F. The line under a board has room for about 70 letters.
  if (left && right) return tr("Arrows aim, {left} clicks, {right} right-clicks.", { left, right });
  if (left) return tr("Arrows aim, {left} clicks.", { left });
  return right ? tr("Arrows aim, {right} right-clicks.", { right }) : tr("Arrows aim.");
}

function helpText(state, hasFocus) {
  if (hasFocus) {
    const paused = state.mode === "paused" ? [tr("Paused.")] : [];
    // Translators: Esc gives the keyboard back to the notebook.
    const leaving = tr("Esc gives it back.");
    return [...paused, cursorHelp(state) || tr("Your keyboard plays the game."), leaving].join(" ");
  }
  if (state.text) return IS_TOUCH ? tr("Tap the board to type.") : tr("Click the board to type.");
  if (!state.keys.length) return "";
  return IS_TOUCH ? tr("Tap the board to use the keys.") : tr("Click the board to use the keys.");
}

function watchPresence(view) {
  const { stage, board, send, on } = view;
  const slot = Number(/gk-slot-(\d+)/.exec(stage.closest(".gk-slot").className)[1]);
  const leave = () => {
    view.releaseKeys();
    view.releaseButton();
    send("leave", slot);
  };
  view.appear = () => send("appear", slot, PAGE, devicePixelRatio);

  let inView = false;
  const observer = new IntersectionObserver((entries) => {
    const wasInView = inView;
    inView = entries.at(-1).isIntersecting;
    if (wasInView && !inView) leave();
  });
  observer.observe(board);
  view.signal.addEventListener("abort", () => {
    observer.disconnect();
    leave();
  });
  on(document, "visibilitychange", () => (document.hidden ? leave() : view.appear()));
  on(window, "pagehide", leave);
  on(stage, "gk-back", () => (leave(), view.appear()));
  let ratio = devicePixelRatio;
  on(window, "resize", () => {
    if (ratio !== devicePixelRatio) view.appear();
    ratio = devicePixelRatio;
  });
  on(stage, "focusin", () => view.refresh());
  // Safari gives a clicked button no focus. The game would pause, and Pause then start it again.
  on(stage, "mousedown", (event) => {
    const button = event.target.closest("button");
    if (!button || view.keypad.contains(button)) return;
    event.preventDefault();
    button.focus({ preventScroll: true });
  });
  // JupyterLab moves the focus away and back during some clicks, so look once it has settled.
  on(stage, "focusout", () => setTimeout(() => {
    if (view.signal.aborted) return;
    view.refresh();
    if (!view.hasFocus() && (view.state.keys.length || view.state.text)) leave();
  }));
}

// `model` is a widget's, or acts as one. `followFrames` is whatever the painter needs of this.
export function build(model, el, signal, followFrames) {
  const stage = el.closest(".gk-stage");
  const board = el.closest(".gk-board");
  const view = {
    stage,
    board,
    signal,
    cursor: element("div", "gk-cursor", { hidden: "" }),
    keypad: element("div", "gk-keypad"),
    get state() {
      return model.get("state");
    },
    send(...message) {
      try {
        if (!stage.closest(".gk-offline")) model.send(message);
      } catch {} // Python has just been restarted, and the page is about to say so
    },
    on: (target, type, listener) =>
      target.addEventListener(type, listener, { capture: true, passive: false, signal }),
    reveal: () => stage.closest(".gk-dock") || board.scrollIntoView({ block: "nearest" }),
    hasFocus: () => stage.contains(document.activeElement) && document.hasFocus(),
  };
  const badge = element("div", "gk-badge");
  const help = element("div", "gk-help", { id: `gk-help-${Math.random()}` });
  const picture = element("div", "gk-unseen", { id: `gk-picture-${Math.random()}` });
  const voice = element("div", "gk-unseen gk-voice", { role: "status" });
  el.dataset.ready = tr("Get ready"); // which style.css shows
  el.append(view.cursor, badge, help, picture, voice);
  const unheard = element("div", "gk-unheard", { role: "status" });
  stage.append(view.keypad, unheard);
  board.tabIndex = 0;
  board.setAttribute("role", "application");
  board.setAttribute("aria-describedby", `${picture.id} ${help.id}`);

  view.tell = (text) => setText(unheard, text);
  const showTyping = listenToTyping(view);
  const hear = followMusic(loopMusic);
  let music = null;
  // A game of turns is never paused, so its music lasts only while it has the keyboard.
  const updateMusic = () => hear(music, !signal.aborted && !document.hidden && !stage.closest(".gk-offline") &&
    (view.state.mode === "playing" || (view.state.mode === "turns" && view.hasFocus())));
  // Nothing tells the board that Python has gone, so it keeps looking.
  const musicTimer = setInterval(updateMusic, 500);
  signal.addEventListener("abort", () => (clearInterval(musicTimer), updateMusic()));
  listenToKeys(view);
  listenToPointer(view);
  watchPresence(view);
  const followWire = followFrames(view, model);
  let mode;
  view.refresh = () => {
    const state = view.state;
    stage.dataset.mode = state.mode;
    stage.classList.toggle("gk-ticks", state.ticks);
    stage.classList.toggle("gk-follows", state.moves);
    stage.classList.toggle("gk-drags", state.drags);
    stage.classList.toggle("gk-sounds", state.sounds);
    stage.classList.toggle("gk-ready", state.ready);
    stage.classList.toggle("gk-focused", view.hasFocus());
    const [width, height] = state.size;
    board.style.cssText = `--gk-pixels:${width}px;--gk-shape:${width / height};--gk-width:${state.width ?? "auto"}`;
    board.setAttribute("aria-label", tr("{title}, {columns} columns by {rows} rows", state));
    setText(picture, state.picture);
    // Someone who is stepping through a bug needs to know that the keys still work.
    setText(badge, state.mode === "paused" && view.hasFocus() ? "" : badgeText(state.mode));
    const isTyping = document.activeElement?.matches(CONTROLS) && !view.byPointer;
    setText(help, isTyping ? "" : helpText(state, view.hasFocus()));
    if (mode && mode !== state.mode) {
      const said = { ended: ".gk-message", error: ".gk-notes", unwritten: ".gk-notes" }[state.mode];
      setTimeout(() => setText(voice, said ? stage.querySelector(said)?.innerText ?? "" : badgeText(view.state.mode)), 100);
      if (said && view.hasFocus() && !stage.closest(".gk-dock")) {
        const box = () => stage.querySelector(said === ".gk-message" ? ".gk-ending" : said);
        setTimeout(() => box()?.scrollIntoView({ block: "nearest" }), 100);
      }
    }
    if (state.mode === "playing" && mode !== "playing") view.reveal();
    if (state.mode === "waiting") setText(unheard, "");
    mode = state.mode;
    view.showKeypad();
    showTyping();
    updateMusic();
    followWire();
  };
  model.on("change:state", view.refresh);
  model.on("msg:custom", ([name, text], [file] = []) => {
    const cannotPlay = () => view.tell(
      tr("This browser cannot play {file}, so the game goes on without it. An .mp3 file is the safest kind.", { file: text.replace(/:\w+$/, "") }));
    if (file && (name === "sound" || name === "music")) {
      keepSoundFile(text, file.buffer.slice(file.byteOffset, file.byteOffset + file.byteLength)).catch(cannotPlay);
    }
    if (name === "sound") playSound(text).catch(cannotPlay);
    if (name === "music") (music = text), updateMusic();
    if (name === "download") {
      const type = { html: "text/html", py: "text/x-python" }[text.split(".").pop()] ?? "application/octet-stream";
      const href = URL.createObjectURL(new Blob([file], { type }));
      element("a", "", { href, download: text }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
    if (name === "say") setText(voice, text);
    // The panel may be opening.
    if (name === "focus") requestAnimationFrame(() => board.focus({ preventScroll: true }));
  });
  view.refresh();
  for (const type of ["touchend", "click", "keyup"]) {
    view.on(window, type, ({ target }) => view.state.sounds && stage.contains(target) && unlockSound());
  }
  view.on(badge, "click", () => (board.focus({ preventScroll: true }), view.start()));
  // Shift+Enter scrolls on to the next cell, which can cut off the top of a new board.
  setTimeout(() => {
    const { top, bottom } = board.getBoundingClientRect();
    const edge = stage.closest(".jp-WindowedPanel-outer")?.getBoundingClientRect().top ?? 0;
    if (top < edge && bottom > edge) view.reveal();
  }, 500);

  // ipywidgets leaves these unnamed, and builds them in its own time.
  const label = () => {
    const canvas = board.querySelector("canvas");
    if (canvas?.hasAttribute("tabindex")) canvas.removeAttribute("tabindex");
    stage.querySelector(".gk-status")?.setAttribute("role", "status");
    for (const handle of stage.querySelectorAll("[role=slider]:not([aria-label])")) {
      const name = handle.closest(".jupyter-widgets").querySelector("label")?.textContent.trim();
      handle.setAttribute("aria-label", name || tr("Slider"));
    }
  };
  // Under a wide board, the inspector would open out of sight.
  const reveal = () => stage.querySelector(".gk-time")?.scrollIntoView({ block: "center" });
  view.on(stage, "click", ({ target }) => target.closest(".gk-inspect") && setTimeout(() => {
    const top = stage.querySelector(".gk-time")?.getBoundingClientRect().top;
    if (top > innerHeight - 200 && !stage.closest(".gk-dock")) reveal();
  }, 400));
  const changes = new MutationObserver(label);
  changes.observe(stage, { childList: true, subtree: true });
  signal.addEventListener("abort", () => changes.disconnect());
  label();
}
