// Notes what a sitting found in a notebook, so that the report can tell whose work came first.

import { GAME, RECORD } from "./format.js";

/** The same number as Python's zlib.crc32. @param {string} text */
function crc32(text) {
  let sum = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/**
 * Returns an item for the notebook's `found`, without its sitting.
 * @param {any} notebook As it is saved.
 */
export function found({ cells, metadata }) {
  /** @type {(type: string) => any[]} */
  const records = (type) => cells.flatMap((/** @type {any} */ cell) => cell.outputs ?? [])
    .map((/** @type {any} */ output) => output.data?.[type]).filter(Boolean);
  const latest = (/** @type {any[]} */ some) => Math.max(0, ...some.map(({ at }) => at || 0));
  const checks = records(RECORD);
  const before = Object.assign({}, ...[metadata.gridkit?.found ?? []].flat().map((one) => one?.steps));
  /** @type {Record<string, object>} */
  const steps = {};
  for (const cell of [...cells].reverse()) { // so that a pasted copy below does not count
    const marks = cell.metadata?.gridkit;
    if (!marks?.step) continue;
    const all = [marks, ...checks.filter(({ step }) => step === marks.step)];
    steps[marks.step] = {
      answer: all.some(({ answer }) => answer),
      borrowed: all.some(({ borrowed, result }) => borrowed || result === "borrowed"),
      hints: Math.max(...all.map(({ hints }) => hints || 0)),
      jumble: all.some(({ jumble }) => jumble),
      text: crc32([cell.source].flat().join("")),
      tries: new Set(all.flatMap(({ tried }) => tried ?? [])).size,
    };
  }
  const changed = Object.entries(steps).filter(([name, now]) => Object.entries(now).some(([key, value]) => before[name]?.[key] !== value));
  return { at: latest([...checks, ...records(GAME)]), game: latest(records(GAME)), steps: Object.fromEntries(changed) };
}
