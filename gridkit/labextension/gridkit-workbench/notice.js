// Chooses the one thing that the panel tells the learner, with the most urgent first.

import { heading, headingAbove, isCode, nextStep, steps } from "./format.js";
import { WORDS } from "./front/words.js";

export const SAVED = "Your tries and the help that you take are saved for your teacher.";
const OFFLINE = "Your work is not being saved. gridkit keeps trying, and this browser keeps a copy. To be safe, download it too. Later, you can drag that file into Jupyter's list of files.";

/** @typedef {{words: string, label?: string, act?: () => void, putOff?: () => void}} Notice */

/** @type {(bench: any) => Notice | undefined} */
export function notice(bench) {
  const { runner, saver, history } = bench;
  if (bench.isOffline || saver.hasFailed) return { words: OFFLINE, label: "Download my notebook", act: () => bench.download() };
  if (bench.isStarting) return { words: WORDS.starting };
  if (bench.isResuming) return { words: "Getting your game ready…" };
  if (runner.isBusy) return undefined;
  if (saver.copy) {
    const words = `Newer work was saved somewhere else, such as in another tab, so that is shown here. What you typed here is kept in ${saver.copy}.`;
    return { words, label: "Open that copy", act: () => bench.openCopy(), putOff: () => (saver.copy = "") };
  }
  const missing = history.deleted.filter((/** @type {any} */ one) => !one.isOwn && !bench.putOff.has(one.id));
  if (missing.length) {
    const title = missing.length === 1 && missing[0].metadata.gridkit.title;
    const words = title ? `The cell for “${title}” was deleted.` : "Part of the lesson was deleted.";
    return { words, label: "Bring it back", act: () => bench.bringBack(...missing), putOff: () => missing.forEach((/** @type {any} */ one) => bench.putOff.add(one.id)) };
  }
  return bench.newer.offer() ?? aboutTheGame(bench);
}

/** @type {(bench: any) => Notice | undefined} */
function aboutTheGame(bench) {
  const { cells, isAsleep, earlierStage, ran } = bench.runner;
  if (isAsleep) {
    const next = nextStep(cells);
    return { words: next ? `Welcome back. Next: ${next.title}.` : "Welcome back.", label: "Continue", act: () => bench.resume() };
  }
  if (earlierStage) {
    const title = earlierStage !== true && heading(headingAbove(cells, earlierStage));
    const act = () => bench.toLatest();
    if (!title) return { words: "A cell that you added is not part of your game right now.", label: "Put it back in", act };
    const words = `This is an earlier stage of your game, from “${title}”. Later steps replace this cell, so a change to it shows only here.`;
    return { words, label: "Back to my latest game", act };
  }
  const first = cells.find(isCode);
  if (!first || ran.size) return undefined;
  return { words: `New here? This runs the first cell.${steps(cells).length ? ` ${SAVED}` : ""}`, label: "Start", act: () => bench.start(first) };
}
