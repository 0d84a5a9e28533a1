// Every place where the workbench replaces a part of JupyterLab, each with its reason.
// tests/browser/test_private_parts.py fails if JupyterLab has moved one, or no longer calls it.

/**
 * Puts `make(old)` in place of a method. It throws if there is no such method.
 * @param {any} owner
 * @param {string} name
 * @param {(old: (...args: any[]) => any) => Function} make
 */
function replace(owner, name, make) {
  if (typeof owner[name] !== "function") throw Error(`gridkit cannot find JupyterLab's ${name}.`);
  owner[name] = make(owner[name].bind(owner));
}

/**
 * File ▸ Download would fetch the file as it was last saved, from a server that may be gone.
 * @param {any} context
 * @param {() => void} download
 */
export function replaceDownload(context, download) {
  replace(context, "download", () => async () => download());
}

/**
 * Every way to save goes through this method, which would offer to overwrite a newer file.
 * @param {any} context
 * @param {(write: () => Promise<void>) => Promise<void>} save
 */
export function replaceSave(context, save) {
  replace(context, "save", (write) => () => save(write));
}

/**
 * File ▸ Reload from Disk replaces every cell, and no signal tells that from deleting them.
 * @param {any} context
 * @param {(read: () => Promise<void>) => Promise<void>} reread
 */
export function replaceRevert(context, reread) {
  replace(context, "revert", (read) => () => reread(read));
}

/**
 * The file browser's Download knows only the path, so the notebook has to be saved first.
 * @param {any} contents
 * @param {(path: string) => any} contextAt
 */
export function saveBeforeDownloads(contents, contextAt) {
  replace(contents, "getDownloadUrl", (address) => async (/** @type {string} */ path) => {
    const context = contextAt(path);
    if (context?.model.dirty) await context.save();
    return address(path);
  });
}

const paced = new WeakSet();

/**
 * When a cell fails, JupyterLite drops every message that waits behind it, and answers none. So
 * Continue would never end, and nothing be saved again. Here they wait in the page instead.
 * @param {any} kernel
 */
export function oneCellAtATime(kernel) {
  if (paced.has(kernel)) return;
  paced.add(kernel);
  /** @type {any} */
  let running;
  /** @type {any[]} */
  let waiting = [];
  replace(kernel, "_sendMessage", (send) => {
    const goOn = () => {
      while (waiting.length && !running) {
        const message = waiting.shift();
        if (message.header.msg_type === "execute_request") running = message;
        send(message, true);
      }
    };
    kernel.anyMessage.connect((/** @type {any} */ _, /** @type {any} */ { msg }) => {
      if (msg.header.msg_type !== "execute_reply" || msg.parent_header.msg_id !== running?.header.msg_id) return;
      running = null;
      goOn();
    });
    return (/** @type {any} */ message, queue = true) => {
      // One that may not be queued has been through here before, and waited for the connection.
      if (message.channel !== "shell" || !queue || message.header.msg_type === "kernel_info_request") return send(message, queue);
      waiting.push(message);
      goOn();
    };
  });
  kernel.statusChanged.connect((/** @type {any} */ _, /** @type {string} */ status) => {
    if (["restarting", "autorestarting", "dead"].includes(status)) [running, waiting] = [null, []];
  });
}
