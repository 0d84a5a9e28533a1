// Keeps work from being lost: it is saved soon after each change, and a download is what is on screen.

const SETTLE = 1500; // milliseconds with no change

export function download({ model, path }) {
  const file = new Blob([JSON.stringify(model.toJSON(), null, 1)], { type: "application/x-ipynb+json" });
  const link = { href: URL.createObjectURL(file), download: path.split("/").at(-1) };
  Object.assign(document.createElement("a"), link).click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// File ▸ Download would fetch the file as it was last saved, from a server that may be gone.
export function downloadFromThePage(context) {
  context.download = async () => download(context);
}

// The file browser's Download knows only the path.
export function saveBeforeDownloads(contents, contextAt) {
  const getDownloadUrl = contents.getDownloadUrl.bind(contents);
  contents.getDownloadUrl = async (path) => {
    const context = contextAt(path);
    if (context?.model.dirty) await context.save();
    return getDownloadUrl(path);
  };
}

// Returns a function that saves at once, if `isSafe`.
export function saveOften(context, isSafe) {
  let timer, saving, refused;
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => refused || save(), SETTLE);
  };
  async function save() {
    if (context.isDisposed || !context.model.dirty || !context.contentsModel?.writable) return;
    if (saving || !isSafe()) return soon();
    saving = true;
    // Jupyter has shown why, and would show it again at every pause in typing.
    await context.save().catch(() => (refused = true));
    saving = false;
  }
  context.saveState.connect((_, state) => (refused &&= state !== "completed"));
  context.model.contentChanged.connect(soon);
  return save;
}
