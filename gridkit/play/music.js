// Decides when a game's music is heard. sound.js makes it.

/** @typedef {string | (string | null)[] | null} Music A file's name, or notes and rests, or silence. */

/**
 * Gives a function to call with the music that the game wants, and whether it may be heard now.
 * Music that was only interrupted goes on from where it stopped.
 * @param {(music: Music, from: number) => () => void} loop Starts it, some seconds in, and returns what stops it.
 * @param {() => number} now In seconds.
 */
export function followMusic(loop, now = () => performance.now() / 1000) {
  let latest = "null", played = 0, began = 0;
  /** @type {(() => void) | null} */
  let stop = null;
  return (/** @type {Music} */ music, /** @type {boolean} */ isHeard) => {
    const isNew = JSON.stringify(music) !== latest;
    if (stop && (isNew || !isHeard)) {
      stop();
      [stop, played] = [null, played + now() - began];
    }
    if (isNew) [latest, played] = [JSON.stringify(music), 0];
    if (music && isHeard && !stop) [stop, began] = [loop(music, played), now()];
  };
}
