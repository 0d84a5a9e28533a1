// Reads and writes the files that JupyterLite keeps in IndexedDB, with no need to start it.

import { draftsOf } from "../drafts.js";
import { trLater } from "../language.js";

/** @typedef {{path: string, name: string, type: string, format: string, last_modified: string, content: any}} Saved */

export const NO_STORAGE = trLater("This browser does not let the site save your work, so the lessons cannot open. Leave any private window, or allow this site to keep cookies and data. You can still play the games.");
const FILES = "files";
const UNNAMED = "JupyterLite Storage - "; // and the site's path: where work was kept before there were names

/** @type {(name: string) => Promise<IDBDatabase>} */
const open = (name) => new Promise((resolve, reject) => {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * Resolves to a store's files, with any drafts in their places. The files that `change` returns
 * are written in the same transaction: all of them, or none.
 * @param {string} store
 * @param {(files: Saved[]) => Saved[]} [change]
 * @returns {Promise<Saved[]>}
 */
export async function files(store, change) {
  const database = await open(store);
  return new Promise((resolve, reject) => {
    if (!database.objectStoreNames.contains(FILES)) return resolve([]);
    const transaction = database.transaction(FILES, change ? "readwrite" : "readonly");
    const request = transaction.objectStore(FILES).getAll();
    /** @type {Saved[]} */
    let found;
    request.onsuccess = () => {
      found = withDrafts(request.result, store);
      for (const file of change?.(found) ?? []) transaction.objectStore(FILES).put(file, file.path);
    };
    transaction.oncomplete = () => resolve(found);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

/** A tab that was closed at once has left its last work in a draft. @type {(saved: Saved[], store: string) => Saved[]} */
export function withDrafts(saved, store) {
  const byPath = new Map(saved.map((file) => [file.path, file]));
  for (const { path, from, at, notebook } of draftsOf(store).sort((a, b) => a.at.localeCompare(b.at))) {
    const file = saved.find((one) => one.path === path);
    if (file && file.last_modified !== from) continue;
    const about = { created: at, writable: true, mimetype: "application/json", ...file };
    byPath.set(path, { ...about, path, name: path.replace(/.*\//, ""), type: "notebook", format: "json", last_modified: at, content: notebook });
  }
  return [...byPath.values()];
}

/** Resolves to the stores of lessons that were saved with no name, at any path of this host. */
export async function unnamedWork() {
  const here = UNNAMED + new URL(".", location.href).pathname;
  const names = (await indexedDB.databases?.())?.map(({ name }) => name ?? "") ?? [here];
  const stores = await Promise.all(names.filter((name) => name.startsWith(UNNAMED)).map(async (store) => ({ store, files: await files(store) })));
  return stores.filter((one) => one.files.some(({ content }) => content?.metadata?.gridkit));
}

/** Resolves to what stops the site from working in this window, as a message for `tr`, or to "". */
export async function trouble() {
  try {
    for (const storage of [localStorage, sessionStorage]) {
      storage.setItem("gridkit:trial", "");
      storage.removeItem("gridkit:trial");
    }
    (await open("gridkit-trial")).close();
  } catch {
    return NO_STORAGE;
  }
  // Python reaches the site's files through a service worker, which browsers allow only on HTTPS.
  if (!isSecureContext) return trLater("This site needs an address that begins with https://. Without it, games cannot find their pictures and checks. Change http to https in the address bar. If that fails, tell your teacher.");
  return navigator.serviceWorker ? "" : trLater("In this window, games cannot find their pictures and checks. If it is a private window, open the site in an ordinary one.");
}
