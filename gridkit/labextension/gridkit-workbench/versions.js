// The earlier texts of one cell, oldest first, and the limits on how many are kept.

/**
 * @typedef {object} Version
 * @property {string} code
 * @property {number} at In seconds since 1970.
 * @property {number} [count] The cell's execution count, if this text ran.
 * @property {string} [result] The verdict on it.
 */

export const MOST_RUNS = 20;
export const MOST_DRAFTS = 10; // texts that were saved, and never run
export const MOST_CHARACTERS = 300_000; // in a whole notebook

/** The first text and the latest that passed are never dropped. @type {(versions: Version[]) => Version[]} */
function spare(versions) {
  const passed = versions.filter(({ result }) => result === "passed").at(-1);
  return versions.slice(1, -1).filter((one) => one !== passed);
}

/** Returns the versions with one more. Each text stands once. @type {(versions: Version[] | undefined, version: Version) => Version[]} */
export function withVersion(versions = [], version) {
  const same = versions.find(({ code }) => code === version.code);
  if (same && !version.count) return versions;
  const all = same && same === versions[0] ? [{ ...same, ...version }, ...versions.slice(1)] : [...versions.filter((one) => one !== same), version];
  const over = (/** @type {boolean} */ hasRun, /** @type {number} */ most) => {
    const isOfKind = (/** @type {Version} */ one) => Boolean(one.count) === hasRun;
    return spare(all).filter(isOfKind).slice(0, Math.max(0, all.filter(isOfKind).length - most));
  };
  const dropped = [...over(true, MOST_RUNS), ...over(false, MOST_DRAFTS)];
  return all.filter((one) => !dropped.includes(one));
}

/** Returns the oldest versions that must go, for all the cells' to fit. @type {(lists: Version[][]) => Version[]} */
export function tooMany(lists) {
  let excess = lists.flat().reduce((sum, { code }) => sum + code.length, 0) - MOST_CHARACTERS;
  return lists.flatMap(spare).sort((a, b) => a.at - b.at).filter(({ code }) => (excess -= code.length) + code.length > 0);
}

/** Whether `now` is `before` with something typed in at one place, so that nothing is lost. @type {(before: string, now: string) => boolean} */
export function onlyAdds(before, now) {
  let same = 0;
  while (same < before.length && before[same] === now[same]) same++;
  return now.slice(same).endsWith(before.slice(same));
}

/** The text that gave the cell its execution count, if that is known. @type {(versions: Version[] | undefined, count: number | null) => string | undefined} */
export const lastRun = (versions = [], count) =>
  versions.filter((one) => count && one.count === count).sort((a, b) => a.at - b.at).at(-1)?.code;
