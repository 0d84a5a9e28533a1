// Mouse, pen and touch on the board.

import { tr } from "../labextension/gridkit-workbench/language.js";

const LONG_PRESS = 450; // milliseconds
const OFF = [-1, -1];
const IS_MAC = /Mac/.test(navigator.platform);

export function listenToPointer(view) {
  const { stage, board, send, on } = view;
  const onCanvas = (event) => event.target.tagName === "CANVAS";

  // The nearest cell, even from off the board.
  function cellAt(event) {
    const { columns, rows, panel } = view.state;
    const box = board.querySelector("canvas").getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) / box.width) * (columns + panel));
    const y = Math.floor(((event.clientY - box.top) / box.height) * rows);
    return [Math.max(0, Math.min(x, columns + panel - 1)), Math.max(0, Math.min(y, rows - 1))];
  }

  let wasInPanel = false;
  function click(cell, button) {
    board.focus({ preventScroll: true });
    view.cursor.hidden = true;
    view.at = cell;
    const wasOver = view.state.mode === "over";
    view.start();
    const isInPanel = view.state.clicks && cell[0] >= view.state.columns;
    if (isInPanel || wasInPanel) view.tell(isInPanel ? tr("The panel at the side only shows things. Clicks count on the board.") : "");
    wasInPanel = isInPanel;
    if (view.state.clicks && !wasOver) view.pressButton(button);
  }

  let down = null;
  view.pressButton = (button) => {
    view.releaseButton();
    send("click", ...view.at, (down = button));
  };
  view.releaseButton = () => {
    if (down && view.state.drags) send("unclick", ...view.at, down);
    down = null;
  };

  view.start = () => {
    view.reveal();
    if (["waiting", "paused"].includes(view.state.mode)) send("play");
    if (view.state.mode === "over") send("again");
  };

  // ipycanvas would send each of these to the kernel, and keep the page from scrolling.
  for (const type of ["mousedown", "mouseup", "mousemove", "mouseout", "wheel", "contextmenu",
    "touchstart", "touchmove", "touchend", "touchcancel"]) {
    on(window, type, (event) => {
      if (!onCanvas(event) || !board.contains(event.target)) return;
      event.stopPropagation();
      if (type === "mousedown" || type === "contextmenu") event.preventDefault();
    });
  }

  let touch = null;
  let owner = null; // the pointer that is down on the board
  const isOther = (event) => owner !== null && event.pointerId !== owner;
  const endTouch = () => {
    clearTimeout(touch?.timer);
    touch = null;
  };
  on(board, "pointerdown", (event) => {
    if (!onCanvas(event) || (down && isOther(event) && !event.isPrimary)) return;
    owner = event.pointerId;
    const cell = cellAt(event);
    if (event.pointerType === "touch") stage.classList.add("gk-touched");
    // In a game of dragging, a finger is a button that is held. In others, a long press right-clicks.
    if (event.pointerType === "touch" && !view.state.drags) {
      endTouch();
      const timer = setTimeout(() => (endTouch(), click(cell, "right")), LONG_PRESS);
      touch = { cell, timer, x: event.clientX, y: event.clientY };
    } else if (event.button === 0 || event.button === 2) {
      click(cell, event.button === 2 || (IS_MAC && event.ctrlKey) ? "right" : "left");
    }
  });
  for (const type of ["pointerup", "pointercancel"]) {
    on(window, type, (event) => {
      if (event.pointerId !== owner) return;
      owner = null;
      if (touch && type === "pointerup") click(touch.cell, "left");
      endTouch();
      if (!down) return;
      sendMove();
      if (type === "pointerup") view.at = cellAt(event);
      view.releaseButton();
    });
  }

  let latest = null;
  let sent = "";
  function sendMove() {
    const isLive = ["playing", "turns"].includes(view.state.mode);
    if (latest && isLive && String(latest) !== sent) send("move", ...latest);
    [sent, latest] = [latest && isLive ? String(latest) : sent, null];
  }
  const moveTo = (cell) => {
    if (!latest) requestAnimationFrame(sendMove);
    latest = cell;
  };
  const isOver = ({ clientX: x, clientY: y }) => {
    const { left, top, right, bottom } = board.getBoundingClientRect();
    return left <= x && x < right && top <= y && y < bottom;
  };
  on(board, "pointermove", (event) => {
    if (isOther(event)) return;
    if (touch && Math.hypot(event.clientX - touch.x, event.clientY - touch.y) > 12) endTouch();
    if (view.state.moves && onCanvas(event)) moveTo(isOver(event) ? cellAt(event) : OFF);
  });
  on(board, "pointerleave", (event) => view.state.pointer && onCanvas(event) && !isOther(event) && moveTo(OFF));

  // After a control has been used with a pointer, the keys should go to the game again.
  const backToBoard = () => setTimeout(() => board.focus({ preventScroll: true }));
  on(stage, "pointerdown", () => (view.byPointer = true));
  on(stage, "change", (event) => view.byPointer && event.target.matches("select") && backToBoard());
  on(stage, "click", (event) => {
    const goesOn = event.target.closest(".gk-again, .gk-dismiss");
    const starts = event.target.closest(".gk-toggle") && view.state.mode !== "playing";
    const isControl = event.target.closest("button, .slider-container, [type=checkbox]");
    if (goesOn || starts || (view.byPointer && isControl && (view.state.keys.length || view.state.text))) backToBoard();
  });
}
