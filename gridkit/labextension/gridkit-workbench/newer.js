// A saved notebook hides a newer lesson for good: on a static site the site's own, and on a hub the
// one that git has fetched. So this offers that, and has Python carry the learner's work into it.

import { sameText } from "./drafts.js";
import { site } from "./lite.js";
import { ask } from "./python.js";
import { saveCopy } from "./saving.js";

const originals = ({ cells }) => cells.map((cell) => cell.metadata.gridkit?.original).filter(Boolean);

// A learner may have deleted cells, so only the edition shows that the lesson has gained some.
function isBehind(copy, current) {
  const [mine, theirs] = [copy, current].map(({ metadata }) => metadata.gridkit);
  if (mine.edition && theirs.edition) return mine.edition !== theirs.edition;
  const now = originals(current);
  return originals(copy).some((original) => !now.includes(original));
}

export class NewerLesson {
  #offer = null;

  constructor(panel, contents, reread, onChange) {
    Object.assign(this, { panel, contents, reread, onChange });
  }

  offer() {
    return this.#offer;
  }

  #say(offer) {
    this.#offer = offer;
    this.onChange();
  }

  async look() {
    const { lesson, solution } = this.panel.model.getMetadata("gridkit") ?? {};
    if (!lesson || solution || /\.(before-update|other-tab|other-computer)/.test(this.panel.context.path)) return;
    const current = await this.#current(lesson);
    if (!current || !isBehind(this.panel.model.toJSON(), current)) return;
    const refused = ({ message }) => this.#say({ words: `Your notebook stays as it is. ${message}`, label: "OK", act: () => this.#say() });
    const words = "This lesson has a newer version. Your work goes with you.";
    this.#say({ words, label: "Update", act: () => this.#update(current).catch(refused), putOff: () => this.#say() });
  }

  async #current(lesson) {
    if (!site()) return ask(this.panel.sessionContext, "fetched", this.panel.context.path.split("/").at(-1));
    const file = site().gridkitLessons[lesson];
    const address = new URL(`${site().baseUrl}files/${encodeURIComponent(file)}`, location.href);
    return file && (await fetch(address, { cache: "no-cache" })).json();
  }

  async #update(current) {
    const { context, model, sessionContext } = this.panel;
    this.#say({ words: "Moving your work into the new lesson…" });
    const copy = model.toJSON();
    const carried = await ask(sessionContext, "carry", copy, current);
    if (!sameText(model.toJSON(), copy)) return this.#update(current); // typed meanwhile
    await saveCopy(this.contents, context.path, "before-update", copy);
    await this.reread(async () => model.fromJSON(carried));
    await context.save();
    await sessionContext.restartKernel(); // Python still holds the old lesson's games
    this.#say();
  }
}
