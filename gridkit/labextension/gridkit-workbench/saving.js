// Saves a notebook soon after each change, tries again if that fails, and never replaces a newer file.

import { Drafts, sameText } from "./drafts.js";
import { replaceSave } from "./private.js";

const SETTLE = 1500; // milliseconds with no change
const RETRY = 5000;
const RETRY_AFTER_REFUSAL = 60_000; // Jupyter shows a dialog each time

/** Downloads the notebook as it is on the screen. @param {any} context */
export function download({ model, path }) {
  downloadFile(new Blob([JSON.stringify(model.toJSON(), null, 1)], { type: "application/x-ipynb+json" }), path.split("/").at(-1));
}

/** @param {Blob} file @param {string} name */
export function downloadFile(file, name) {
  const link = { href: URL.createObjectURL(file), download: name };
  Object.assign(document.createElement("a"), link).click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Saves a notebook beside the one at `path`, under a name that is free, and returns that name.
 * @type {(contents: any, path: string, word: string, content: object) => Promise<string>}
 */
export async function saveCopy(contents, path, word, content) {
  for (let number = 1; ; number++) {
    const name = path.replace(/\.ipynb$/, `.${word}${number > 1 ? `-${number}` : ""}.ipynb`);
    if (await fileAt(contents, name)) continue;
    await contents.save(name, { type: "notebook", format: "json", content });
    return name;
  }
}

/** Resolves to null if there is no such file. @type {(contents: any, path: string) => Promise<any>} */
const fileAt = (contents, path) => contents.get(path, { content: false, hash: true }).catch((/** @type {any} */ error) => {
  // A static site's error has no response, and its network cannot be down.
  if (error.response?.status === 404 || !(error.response || error instanceof TypeError)) return null;
  throw error;
});

/**
 * @typedef {object} Host
 * @property {() => boolean} isWanted The learner has done something. A notebook that is only looked at stays as it is.
 * @property {() => boolean} isBusy Cells are running, so their outputs are not whole.
 * @property {() => void} beforeSave
 * @property {(read: () => Promise<void>) => Promise<void>} reread Calls `read`, which replaces all the cells.
 * @property {() => void} onChange
 * @property {string} [store] On a static site, the name of the learner's own store.
 */

export class Saver {
  hasFailed = false;
  /** The name of a copy that holds work which could not go into the notebook itself. */
  copy = "";
  /** @type {any} */
  #timer;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #onFile;

  /** @param {any} context @param {any} contents @param {Host} host */
  constructor(context, contents, host) {
    this.context = context;
    this.contents = contents;
    this.host = host;
    this.drafts = new Drafts(context, host.store ?? contents.serverSettings.baseUrl);
    this.#onFile = context.model.toJSON();
    replaceSave(context, (write) => this.#inTurn(() => this.#save(write)));
    context.model.contentChanged.connect(() => {
      this.#later(SETTLE);
      if (host.isWanted()) this.drafts.writeSoon();
    });
  }

  get isSaved() {
    return !this.context.model.dirty || !this.host.isWanted();
  }

  /** Saves now, if there is something to save and no cell is running. */
  async save() {
    if (this.context.isDisposed || this.isSaved) return;
    if (this.host.isBusy()) return this.#later(SETTLE);
    await this.context.save().catch(() => {}); // it will be tried again
  }

  /** The notebook now holds the same lesson in another language, and no work. That is no reason to save. */
  swapped() {
    this.#onFile = this.context.model.toJSON();
    this.context.model.dirty = false;
  }

  /** Follows the file, if another tab has saved it. */
  follow() {
    return this.#inTurn(async () => (await this.#isStale()) && this.#giveWay()).catch(() => {});
  }

  /** Brings back work that an earlier page could not save. Resolves to whether the cells changed. */
  async recover() {
    let isChanged = false;
    for (const { notebook, isNewer, discard } of this.drafts.left()) {
      if (isNewer && !isChanged) {
        await this.host.reread(async () => this.context.model.fromJSON(notebook));
        isChanged = this.context.model.dirty = true;
        await this.context.save();
      } else if (!sameText(notebook, this.context.model.toJSON())) {
        await this.#keepAsCopy(notebook);
      }
      discard();
    }
    return isChanged;
  }

  /** @param {() => Promise<void>} write */
  async #save(write) {
    let wait = RETRY;
    try {
      if (await this.#isStale()) {
        await this.#giveWay();
      } else {
        this.host.beforeSave();
        const saved = this.context.model.toJSON();
        wait = RETRY_AFTER_REFUSAL;
        await write();
        this.#onFile = saved;
        // Jupyter calls the notebook clean, even if it was typed in while the save was under way.
        if (!sameText(saved, this.context.model.toJSON())) this.context.model.dirty = true;
      }
      this.hasFailed = false;
      if (!this.context.model.dirty) this.drafts.clear();
    } catch (error) {
      this.hasFailed = true;
      this.#later(wait);
      throw error;
    } finally {
      this.host.onChange();
    }
  }

  async #isStale() {
    const [file, known] = [await fileAt(this.contents, this.context.path), this.context.contentsModel];
    return Boolean(file) && (file.hash && known.hash ? file.hash !== known.hash : file.last_modified !== known.last_modified);
  }

  /** Takes the newer file. Whatever was typed here, and is not in that, goes into a copy first. */
  async #giveWay() {
    const { content } = await this.contents.get(this.context.path, { type: "notebook", content: true });
    let kept = this.#onFile;
    for (let mine; !sameText((mine = this.context.model.toJSON()), kept) && !sameText(mine, content); kept = mine) {
      await this.#keepAsCopy(mine);
    }
    await this.context.revert();
    this.#onFile = this.context.model.toJSON();
    this.drafts.clear();
  }

  /** @param {object} notebook */
  async #keepAsCopy(notebook) {
    this.copy = await saveCopy(this.contents, this.context.path, "other-tab", notebook);
    this.host.onChange();
  }

  /** One at a time, in all the tabs of this browser. @param {() => Promise<any>} task */
  #inTurn(task) {
    const locks = globalThis.navigator?.locks; // which a page that is not on https lacks
    const done = this.#queue.then(() => (locks ? locks.request(`gridkit:${this.context.path}`, task) : task()));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {number} milliseconds */
  #later(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), milliseconds);
  }
}
