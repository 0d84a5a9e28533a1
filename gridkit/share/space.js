// Decides when Space starts a game on a page of its own.

const QUIET = 600; // milliseconds
const FINISHED = ["ended", "over", "error"];

export class SpaceKey {
  mode = "";
  lastBusy = -Infinity; // when the game finished, or Space was last pressed
  hasStarted = false; // the press that is held now has started the game

  /**
   * @param {string} mode The game's, from play/state.py.
   * @param {number} now In milliseconds.
   */
  setMode(mode, now) {
    if (FINISHED.includes(mode) && !FINISHED.includes(this.mode)) this.lastBusy = now;
    this.mode = mode;
  }

  /**
   * Says what a press does: "play" or "again" for Python, "nothing", or "game" if it is a move.
   * A new game needs a fresh press after a quiet moment, so that the ending is seen.
   * @param {boolean} isRepeat
   * @param {number} now
   */
  press(isRepeat, now) {
    const wasQuiet = now - this.lastBusy >= QUIET;
    this.lastBusy = now;
    if (!isRepeat) this.hasStarted = false;
    if (["playing", "turns"].includes(this.mode)) return this.hasStarted ? "nothing" : "game";
    const isFinished = FINISHED.includes(this.mode);
    if (isRepeat || (isFinished && !wasQuiet)) return "nothing";
    this.hasStarted = true;
    return isFinished ? "again" : "play";
  }
}
