// F2 goes from the code to the board. F2 or Esc goes back to the same cell, and the same place in it.

/**
 * Returns a listener for a lesson's keydown events.
 * @param {any} notebook JupyterLab's notebook widget.
 * @param {() => HTMLElement | null} showBoard Brings the live board into view, and returns it.
 */
export function boardKeys(notebook, showBoard) {
  /** @type {any} The cell whose editor had the last key. */
  let typedIn = null;
  return (/** @type {any} */ event) => {
    const isAtGame = Boolean(event.target.closest(".gk-stage, .gk-bench"));
    if (!isAtGame) typedIn = notebook.mode === "edit" ? notebook.activeCell : null;
    if (event.key !== "F2" && !(event.key === "Escape" && event.target.closest(".gk-bench"))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!isAtGame) return showBoard()?.focus();
    notebook.scrollToItem(notebook.activeCellIndex).then(() => {
      notebook.activeCell.node.focus({ preventScroll: true });
      // That key may have been Shift+Enter, which moves on to another cell, or renders a text.
      if (typedIn === notebook.activeCell && !typedIn.rendered) notebook.mode = "edit";
    });
  };
}
