// Collects the files that a teacher drops or chooses, each under a path of its own.

/** @typedef {{name: string, data: File}} Given `name` is its path. */

/**
 * Returns the files in a dropped file or folder.
 * @param {any} entry A FileSystemEntry.
 * @returns {Promise<Given[]>}
 */
export async function filesIn(entry) {
  if (entry.isFile) return [{ name: entry.fullPath.slice(1), data: await new Promise((done, fail) => entry.file(done, fail)) }];
  const reader = entry.createReader();
  const found = [];
  for (;;) { // a browser lists a folder a hundred at a time
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!some.length) return found;
    for (const inner of some) found.push(...await filesIn(inner));
  }
}

/**
 * Returns both lists as one. A file that is there already is skipped, and a namesake gets a number.
 * @param {Given[]} before
 * @param {Given[]} added
 */
export function joined(before, added) {
  const all = new Map(before.map(({ name, data }) => [name, data]));
  for (const { name, data } of added) {
    const isOther = (/** @type {File | undefined} */ old) => old && (old.size !== data.size || old.lastModified !== data.lastModified);
    let free = name;
    for (let number = 2; isOther(all.get(free)); number++) free = name.replace(/(\.[^./]*)?$/, ` (${number})$1`);
    all.set(free, data);
  }
  return [...all].map(([name, data]) => ({ name, data }));
}
