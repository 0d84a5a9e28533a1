// The one file that holds all of a learner's work, and how it joins the work on another computer.
//
// A version of a file is known by the time at which it was saved. Each side lists the versions that
// its work has grown from, so which one is newer is known without trusting either clock.

import { tr } from "../language.js";
import { Refusal } from "./learners.js";

/** @typedef {import("./store.js").Saved} Saved */
/** @typedef {Record<string, string[]>} Seen */
/** @typedef {{files: Saved[], seen: Seen}} Work */

const FORMAT = 1;

/** @type {(seen: Seen, path: string) => string[]} */
const versions = (seen, path) => (Object.hasOwn(seen, path) ? seen[path] : []);

/** All the versions that these pieces of work hold or have grown from. @type {(...works: Work[]) => Seen} */
export function seenIn(...works) {
  const all = new Map();
  for (const { files, seen } of works) {
    const lists = [...Object.entries(seen), ...files.map((file) => [file.path, [file.last_modified]])];
    for (const [path, times] of lists) all.set(path, [...new Set([...(all.get(path) ?? []), ...times])]);
  }
  return Object.fromEntries(all);
}

/** Whether a copy that was taken or brought has this very version. @type {(file: Saved, seen: Seen) => boolean} */
export const isSeen = (file, seen) => versions(seen, file.path).includes(file.last_modified);

/** @type {(learner: import("./learners.js").Learner, files: Saved[]) => string} */
export const pack = ({ id, name, seen, copiedAt }, files) => JSON.stringify({ gridkitWork: FORMAT, id, name, copiedAt, seen, files });

/** Reads what `pack` wrote, and refuses anything else. @type {(text: string) => Work & {id: string, name: string, copiedAt: string}} */
export function unpack(text) {
  const isTime = (/** @type {any} */ time) => typeof time === "string" && !Number.isNaN(Date.parse(time));
  const isFile = (/** @type {any} */ file) => file.path.split("/").at(-1) === file.name && file.name && isTime(file.last_modified)
    && ["notebook", "file", "directory"].includes(file.type) && "content" in file;
  let copy;
  try {
    copy = JSON.parse(text);
    const isWhole = copy.gridkitWork === FORMAT && /^[0-9a-f]{8}$/.test(copy.id) && copy.name.trim() && isTime(copy.copiedAt)
      && copy.files.every(isFile) && Object.values(copy.seen).every((times) => times.every(isTime));
    if (isWhole) return copy;
  } catch {
    // It is refused below.
  }
  if (copy?.gridkitWork > FORMAT) throw new Refusal(tr("That copy comes from a newer version of this site, so nothing was changed."));
  throw new Refusal(tr("That file is not a whole copy from “Take my work home”, so nothing was changed. To open one notebook, drag it into a lesson's list of files."));
}

/**
 * Returns the files to write so that `mine` gains `theirs`. A file is replaced only by one that grew
 * from it. If both have changed, both are kept, and `both` names them.
 * @type {(mine: Work, theirs: Work) => {writes: Saved[], both: {file: string, copy: string}[]}}
 */
export function join(mine, theirs) {
  /** @type {ReturnType<typeof join>} */
  const { writes, both } = { writes: [], both: [] };
  const taken = new Set([...mine.files, ...theirs.files].map(({ path }) => path));
  for (const file of theirs.files) {
    const own = mine.files.find(({ path }) => path === file.path);
    if (own && (isSeen(file, mine.seen) || JSON.stringify(own.content) === JSON.stringify(file.content))) continue;
    if (!own || isSeen(own, theirs.seen)) {
      writes.push(file);
      continue;
    }
    const isLater = file.last_modified > own.last_modified && own.type !== "directory";
    const path = freePath(file.path, taken);
    taken.add(path);
    writes.push({ ...(isLater ? own : file), path, name: path.replace(/.*\//, "") }, ...(isLater ? [file] : []));
    both.push({ file: file.path, copy: path });
  }
  return { writes, both };
}

/** @type {(path: string, taken: Set<string>) => string} */
function freePath(path, taken) {
  for (let number = 1; ; number++) {
    const free = path.replace(/(\.[^./]*)?$/, `.other-computer${number > 1 ? `-${number}` : ""}$1`);
    if (!taken.has(free)) return free;
  }
}
