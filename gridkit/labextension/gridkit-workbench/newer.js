// On a static site, a saved notebook hides the site's own for good. So when the site has a newer
// version of the lesson, this offers it, and has Python carry the learner's work into it.

import { site } from "./lite.js";

const CARRIED = "application/vnd.gridkit.carried+json";
const originals = ({ cells }) => cells.map((cell) => cell.metadata.gridkit?.original).filter(Boolean);

// A learner may have deleted cells, so only the edition shows that the lesson has gained some.
function isBehind(copy, current) {
  const [mine, theirs] = [copy, current].map(({ metadata }) => metadata.gridkit);
  if (mine.format !== theirs.format) return mine.format < theirs.format;
  if (mine.edition) return mine.edition !== theirs.edition;
  const now = originals(current);
  return originals(copy).some((original) => !now.includes(original));
}

export class NewerLesson {
  #offer = null;

  constructor(panel, contents, onChange) {
    Object.assign(this, { panel, contents, onChange });
    this.#look().catch(() => {}); // the site is out of reach, and the copy works as it is
  }

  // [words, a button's label, what it does, whether it can be put off], or nothing.
  offer() {
    return this.#offer;
  }

  decline() {
    this.#say();
  }

  #say(...offer) {
    this.#offer = offer.length ? offer : null;
    this.onChange();
  }

  async #look() {
    const { lesson, solution } = this.panel.model.getMetadata("gridkit") ?? {};
    const file = site()?.gridkitLessons[lesson];
    if (!file || solution || this.panel.context.path.includes(".before-update")) return;
    const address = new URL(`${site().baseUrl}files/${encodeURIComponent(file)}`, location.href);
    const current = await (await fetch(address, { cache: "no-cache" })).json();
    if (!isBehind(this.panel.model.toJSON(), current)) return;
    const update = () => this.#update(current).catch(({ message }) => this.#say(`Your notebook stays as it is. ${message}`, "OK", () => this.#say()));
    this.#say("This lesson has a newer version. Your work goes with you.", "Update", update, true);
  }

  async #update(current) {
    const { context, model, sessionContext } = this.panel;
    this.#say("Moving your work into the new lesson…");
    await sessionContext.ready;
    const copy = model.toJSON();
    const texts = [copy, current].map((notebook) => JSON.stringify(JSON.stringify(notebook)));
    const code = `__import__("gridkit.teacher.copies.in_page", fromlist=["carry"]).carry(${texts})`;
    const request = sessionContext.session.kernel.requestExecute({ code, store_history: false });
    let answer = { refusal: "Reload the page, and try again." };
    request.onIOPub = ({ content }) => (answer = content.data?.[CARRIED] ?? answer);
    await request.done;
    if (answer.refusal) throw Error(answer.refusal);
    const sources = ({ cells }) => JSON.stringify(cells.map((cell) => cell.source));
    if (sources(model.toJSON()) !== sources(copy)) return this.#update(current); // typed meanwhile
    await this.contents.save(await this.#freeName(), { type: "notebook", format: "json", content: copy });
    model.fromJSON(JSON.parse(answer.notebook));
    await context.save();
    location.reload(); // Python still holds the old lesson's games
  }

  async #freeName(number = 1) {
    const name = this.panel.context.path.replace(/\.ipynb$/, `.before-update${number > 1 ? `-${number}` : ""}.ipynb`);
    return this.contents.get(name, { content: false }).then(() => this.#freeName(number + 1), () => name);
  }
}
