// Offers another edition of an open lesson, and has Python carry the learner's work into it.
//
// That is the lesson in another language, or a newer one, which a saved notebook would hide for
// good: on a static site the site's own, and on a hub the one that git has fetched.

import { catalogOf, chooseLanguage, chosenLanguage, languages } from "./catalogs.js";
import { sameText } from "./drafts.js";
import { marks } from "./format.js";
import { ENGLISH, tr, trLater, use } from "./language.js";
import { site } from "./lite.js";
import { ask } from "./python.js";
import { saveCopy } from "./saving.js";

const originals = ({ cells }) => cells.map((cell) => cell.metadata.gridkit?.original).filter(Boolean);
const languageOf = ({ metadata }) => metadata.gridkit?.language ?? ENGLISH.language;

// A learner may have deleted cells, so only the edition shows that the lesson has gained some.
function isBehind(copy, current) {
  if (languageOf(copy) !== languageOf(current)) return false;
  const [mine, theirs] = [copy, current].map(({ metadata }) => metadata.gridkit);
  if (mine.edition && theirs.edition) return mine.edition !== theirs.edition;
  const now = originals(current);
  return originals(copy).some((original) => !now.includes(original));
}

// `twin` is the current lesson in the copy's own language.
function isUntouched(copy, twin) {
  const wasRun = (cell) => cell.execution_count || cell.outputs?.length || cell.metadata.gridkit?.ran;
  return !copy.metadata.gridkit.sittings && !copy.cells.some(wasRun) && sameText(copy, twin);
}

export class NewerLesson {
  choices = {}; // the languages that this lesson can be had in, by code
  movingTo = null; // a language, while the work is on its way
  #offer = null; // a function, so that its words are made as the panel is drawn

  // The host has `reread` and `onChange`, as a saver's has. `onSwap` follows the swap of an untouched
  // lesson, and `reload` saves every lesson and loads the page again.
  constructor(panel, contents, host) {
    Object.assign(this, { panel, contents, host });
  }

  get language() {
    return marks(this.panel).language ?? ENGLISH.language;
  }

  offer() {
    return this.#offer?.();
  }

  #say(offer) {
    this.#offer = offer;
    this.host.onChange();
  }

  async look() {
    const { lesson, solution } = marks(this.panel);
    if (!lesson || solution || /\.(before-update|other-tab|other-computer)/.test(this.panel.context.path)) return;
    this.choices = await this.#choices().catch(() => ({}));
    this.host.onChange();
    const wanted = site()?.gridkitLanguage ?? chosenLanguage("sessionStorage");
    await (wanted !== this.language && Object.hasOwn(this.choices, wanted) ? this.#follow(wanted) : this.#lookForNewer());
  }

  // The learner asks for this language.
  switchTo(code) {
    return this.#move(code, trLater("Changing the language…"), async () => {
      const { target, twin } = await this.#pair(code);
      const isSwapped = await this.#swap(target, twin);
      if (!isSwapped) await this.#carry(target, twin);
      await this.panel.context.save();
      chooseLanguage(site() ? "localStorage" : "sessionStorage", code);
      if (site() && site().gridkitLanguage !== code) await this.host.reload(); // for JupyterLite's menus
      else if (!isSwapped) await this.#restart();
    });
  }

  async #choices() {
    const { lesson, language, untranslated } = marks(this.panel);
    if (untranslated && !language) return {}; // a teacher's own
    // In an older release, neither the course's lessons nor a teacher's said which they were.
    if (!site() && !language && !(await this.#lessonIn(ENGLISH.language))) return {};
    const all = Object.entries(await languages()).filter(([code]) => !site() || site().gridkitLessons[lesson]?.[code]);
    return Object.fromEntries(all);
  }

  // The learner has chosen another language than this lesson's, so the offer is in that one.
  async #follow(code) {
    const [{ target, twin }, catalog] = await Promise.all([this.#pair(code), catalogOf(code)]);
    if (this.movingTo || (await this.#swap(target, twin))) return;
    use(catalog);
    const offer = {
      words: tr("Change this lesson's language to {language}? Your work goes with you.", { language: this.choices[code].name }),
      label: tr("Change language"),
      later: tr("Not now"),
      language: catalog.language,
      act: () => this.switchTo(code),
      putOff: () => {
        this.#say();
        this.#lookForNewer().catch(() => {}); // the copy works as it is
      },
    };
    this.#say(() => offer);
  }

  async #lookForNewer() {
    const { context, model, sessionContext } = this.panel;
    const current = await (site() ? this.#lessonIn(this.language) : ask(sessionContext, "fetched", context.path.split("/").at(-1)));
    if (this.movingTo || !current || !isBehind(model.toJSON(), current)) return;
    const act = () => this.#move(this.language, trLater("Moving your work into the new lesson…"), async () => {
      await this.#carry(current);
      await context.save();
      await this.#restart();
    });
    this.#say(() => ({ words: tr("This lesson has a newer version. Your work goes with you."), label: tr("Update"), act, putOff: () => this.#say() }));
  }

  async #lessonIn(code) {
    const { lesson } = marks(this.panel);
    if (!site()) return ask(this.panel.sessionContext, "lesson_in", lesson, code);
    const path = site().gridkitLessons[lesson]?.[code];
    const reply = path && (await fetch(new URL(site().baseUrl + path, location.href), { cache: "no-cache" }).catch(() => null));
    return reply?.ok ? reply.json() : null;
  }

  async #pair(code) {
    const [target, twin] = await Promise.all([code, this.language].map((one) => this.#lessonIn(one)));
    if (!target || !twin) throw Error(trLater("The lesson could not be found in that language."));
    return { target, twin };
  }

  async #move(code, words, move) {
    if (this.movingTo) return;
    this.movingTo = code;
    this.#say(() => ({ words: tr(words) }));
    const refusal = await move().then(() => null, ({ message }) => () => (
      { words: `${tr("Your notebook stays as it is.")} ${tr(message)}`, label: tr("OK"), act: () => this.#say() }));
    this.movingTo = null;
    this.#say(refusal);
  }

  // Resolves to whether the copy was untouched, and so has simply been replaced.
  async #swap(target, twin) {
    const { model } = this.panel;
    const copy = model.toJSON();
    if (!isUntouched(copy, twin)) return false;
    await this.host.reread(async () => model.fromJSON({ ...target, metadata: { ...copy.metadata, gridkit: target.metadata.gridkit } }));
    this.host.onSwap();
    return true;
  }

  async #carry(...lessons) {
    const { context, model, sessionContext } = this.panel;
    const copy = model.toJSON();
    const carried = await ask(sessionContext, "carry", copy, ...lessons);
    if (!sameText(model.toJSON(), copy)) return this.#carry(...lessons); // typed meanwhile
    await saveCopy(this.contents, context.path, "before-update", copy);
    await this.host.reread(async () => model.fromJSON(carried));
  }

  // Python still holds the old lesson's games.
  #restart() {
    return this.panel.sessionContext.restartKernel();
  }
}
