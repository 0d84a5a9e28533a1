// Chooses the one thing that the panel tells the learner, with the most urgent first.

import { heading, headingAbove, isCode, nextStep, steps } from "./format.js";
import { tr, trLater } from "./language.js";

export const SAVED = trLater("Your tries and the help that you take are saved for your teacher.");
const OFFLINE = trLater("Your work is not being saved. gridkit keeps trying, and this browser keeps a copy. To be safe, download it too. Later, you can drag that file into Jupyter's list of files.");

/** @typedef {{words: string, label?: string, act?: () => void, putOff?: () => void, later?: string, language?: string}} Notice */

/** @type {(bench: any) => Notice | undefined} */
export function notice(bench) {
  const { runner, saver, history } = bench;
  if (bench.isOffline || saver.hasFailed) return { words: tr(OFFLINE), label: tr("Download my notebook"), act: () => bench.download() };
  if (bench.isStarting) return { words: tr("Python is starting in your browser. You can read the lesson while you wait. If this is still here in three minutes, tell your teacher.") };
  if (bench.isResuming) return { words: tr("Getting your game ready…") };
  if (runner.isBusy) return undefined;
  if (saver.copy) {
    const words = tr("Newer work was saved somewhere else, such as in another tab, so that is shown here. What you typed here is kept in {file}.", { file: saver.copy });
    return { words, label: tr("Open that copy"), act: () => bench.openCopy(), putOff: () => (saver.copy = "") };
  }
  const missing = history.deleted.filter((/** @type {any} */ one) => !one.isOwn && !bench.putOff.has(one.id));
  if (missing.length) {
    const title = missing.length === 1 && missing[0].metadata.gridkit.title;
    const words = title ? tr("The cell for “{title}” was deleted.", { title }) : tr("Part of the lesson was deleted.");
    return { words, label: tr("Bring it back"), act: () => bench.bringBack(...missing), putOff: () => missing.forEach((/** @type {any} */ one) => bench.putOff.add(one.id)) };
  }
  return bench.newer.offer() ?? aboutTheGame(bench);
}

/** @type {(bench: any) => Notice | undefined} */
function aboutTheGame(bench) {
  const { cells, isAsleep, earlierStage, ran } = bench.runner;
  if (isAsleep) {
    const next = nextStep(cells);
    return { words: next ? tr("Welcome back. Next: {title}.", { title: next.title }) : tr("Welcome back."), label: tr("Continue"), act: () => bench.resume() };
  }
  if (earlierStage) {
    const title = earlierStage !== true && heading(headingAbove(cells, earlierStage));
    const act = () => bench.toLatest();
    if (!title) return { words: tr("A cell that you added is not part of your game right now."), label: tr("Put it back in"), act };
    const words = tr("This is an earlier stage of your game, from “{title}”. Later steps replace this cell, so a change to it shows only here.", { title });
    return { words, label: tr("Back to my latest game"), act };
  }
  const first = cells.find(isCode);
  if (!first || ran.size) return undefined;
  const sentences = [tr("New here? This runs the first cell."), ...(steps(cells).length ? [tr(SAVED)] : [])];
  return { words: sentences.join(" "), label: tr("Start"), act: () => bench.start(first) };
}
