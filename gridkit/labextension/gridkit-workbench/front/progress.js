// How far a learner is in each lesson, read from their saved files.

import { isDone, steps } from "../format.js";

/** @typedef {import("./store.js").Saved} Saved */

/** A saved cell, in the shape that format.js reads. @param {any} cell */
function asWidget({ id, cell_type: type, metadata, outputs = [] }) {
  const get = (/** @type {number} */ index) => ({ data: outputs[index].data ?? {} });
  return { model: { id, type, getMetadata: (/** @type {string} */ key) => metadata[key], outputs: { length: outputs.length, get } } };
}

/** Counts as the lesson's own panel does. A damaged notebook has no steps. @param {Saved} [file] */
export function progress(file) {
  try {
    const content = file?.format === "text" ? JSON.parse(file.content) : file?.content;
    const main = steps(content.cells.map(asWidget)).filter((step) => !step.optional);
    return { steps: main.length, passed: main.filter(({ result }) => result === "passed").length, isDone: main.length > 0 && main.every(isDone) };
  } catch {
    return { steps: 0, passed: 0, isDone: false };
  }
}

/** The lesson that was saved last or, if that is done, the next that is not. @type {(paths: string[], files: Saved[]) => string} */
export function lessonToOpen(paths, files) {
  const begun = files.filter(({ path }) => paths.includes(path)).sort((a, b) => a.last_modified.localeCompare(b.last_modified));
  const last = begun.at(-1)?.path ?? paths[0];
  return paths.slice(paths.indexOf(last)).find((path) => !progress(begun.find((file) => file.path === path)).isDone) ?? last;
}
