// The panel beside the notebook: progress on top, and the game under it. With no room for a game,
// the top part is a bar under the notebook.

import { button, element, setText } from "./dom.js";
import { codeView } from "./code_view.js";
import { WIDGET, heading, headingAbove, marks, savedPicture, source, steps } from "./format.js";
import { current, tr, trCount, trLater } from "./language.js";
import { notice } from "./notice.js";
import { largeTextButton } from "./reading.js";
import { versionsView } from "./versions_view.js";
import { watchView } from "./watch_view.js";

const SIGNS = {
  passed: ["✓", trLater("{title}: passed")],
  borrowed: ["⇄", trLater("{title}: borrowed")],
  not_right: ["✗", trLater("{title}: not right yet")],
  not_tried: ["", trLater("{title}: not tried yet")],
};
const TABS = { game: trLater("Game"), code: trLater("Code"), versions: trLater("Earlier versions"), watch: trLater("Watch") };

export class Side {
  #views = {};

  constructor(bench, Widget) {
    Object.assign(this, { bench, Widget });
    this.count = element("strong", "gk-count");
    this.dots = element("div", "gk-dots");
    // One stop for Tab, so that the game is near. The arrows move among the squares.
    this.dots.onkeydown = ({ key, target }) =>
      ({ ArrowLeft: target.previousSibling, ArrowRight: target.nextSibling })[key]?.focus();
    this.words = element("span", "");
    this.action = button("", "gk-main", () => this.#answer("act"));
    this.later = button("", "", () => this.#answer("putOff"));
    this.notice = element("div", "gk-notice", this.words, this.action, this.later);
    this.voice = element("div", "gk-voice-of-bench");
    this.voice.role = this.notice.role = "status";
    this.hosts = Object.fromEntries(["cover", "game", "beside", "code", "versions", "watch"].map((name) => [name, element("div", `gk-host gk-host-${name}`)]));
    this.tabs = Object.fromEntries(Object.keys(TABS).map((name) => [name, button("", `gk-tab gk-tab-${name}`, () => this.choose(name))]));
    this.menu = element("select", "gk-language");
    this.menu.onchange = () => {
      this.menu.dataset.key = "";
      bench.newer.switchTo(this.menu.value);
    };
    this.menu.dataset.lmSuppressShortcuts = "";
    this.tabs.watch.hidden = this.menu.hidden = true;
    this.saved = element("span", "gk-saving");
    this.hosts.code.tabIndex = this.hosts.versions.tabIndex = 0;
    this.large = largeTextButton();
    this.close = button("×", "gk-close", () => bench.setOpen(false));
    this.download = button("", "gk-download-now", () => bench.download());
    this.node = element("aside", "gk-bench",
      element("div", "gk-top", this.count, this.dots, this.large, this.download, this.close),
      element("div", "gk-tabs", ...Object.values(this.tabs), this.saved, this.menu),
      this.notice, ...Object.values(this.hosts), this.voice);
    this.show("cover");
    this.choose("game");
  }

  // What the Game tab holds.
  show(name) {
    this.node.dataset.shows = name;
  }

  choose(tab) {
    this.node.dataset.tab = tab;
    for (const [name, one] of Object.entries(this.tabs)) one.ariaPressed = name === tab;
    if (tab === "code") this.bench.readProgram();
    this.bench.refresh();
  }

  // `run` is a run to watch, or else why there is none.
  watch(run) {
    this.bench.speaker.speak();
    this.hosts.watch.replaceChildren(run.moments ? watchView(run) : element("p", "", tr(run.message)));
    this.tabs.watch.hidden = false;
    this.choose("watch");
    this.hosts.watch.querySelector("input")?.focus();
  }

  // Draw an output here, with the notebook's own renderers.
  async render(name, type, data, trusted = true) {
    this.clear(name);
    const registry = this.bench.panel.content.rendermime;
    const view = (this.#views[name] = registry.createRenderer(type));
    this.Widget.attach(view, this.hosts[name]);
    await view.renderModel(registry.createModel({ data: { [type]: data }, trusted }));
  }

  renderWidget(name, id) {
    return this.render(name, WIDGET, { version_major: 2, version_minor: 0, model_id: id });
  }

  clear(name) {
    this.#views[name]?.dispose();
    delete this.#views[name];
  }

  // The learner's own game as it was saved, or else the lesson's first picture.
  showCover() {
    const cells = this.bench.runner.cells;
    const saved = cells.map(savedPicture).findLast(Boolean);
    const first = /!\[.*?\]\(.*?\)/.exec(cells.length ? source(cells[0]) : "")?.[0] ?? "";
    this.show("cover");
    return this.render("cover", "text/markdown", saved ?? first, false);
  }

  update() {
    const { runner } = this.bench;
    if (this.node.lang !== current()) this.#label();
    this.#showLanguages();
    const all = steps(runner.cells);
    const main = all.filter((step) => !step.optional);
    const passed = main.filter((step) => step.result === "passed").length;
    setText(this.count, trCount("{passed} of {count} passed", "{passed} of {count} passed", main.length, { passed }));
    this.count.hidden = !main.length;
    const key = JSON.stringify([current(), all.map((step) => [step.name, step.title, step.result])]);
    if (key !== this.dots.dataset.key) this.dots.replaceChildren(...all.map((step) => this.#dot(step)));
    this.dots.dataset.key = key;
    [...this.dots.children].forEach((dot, index) => (dot.tabIndex = index ? -1 : 0));
    const { words, label, putOff, later = tr("Not now"), language = current() } = (this.said = notice(this.bench) ?? {});
    this.notice.hidden = !words;
    setText(this.words, words ?? "");
    setText(this.action, label ?? "");
    setText(this.later, later);
    this.notice.lang = language;
    this.action.hidden = !label;
    this.later.hidden = !putOff;
    const { saver, isOffline } = this.bench;
    const isLost = !saver.isSaved && (saver.hasFailed || isOffline);
    setText(this.saved, saver.isSaved ? tr("✓ Saved") : isLost ? tr("✗ Not saved") : tr("Saving…"));
    this.saved.classList.toggle("gk-unsaved", Boolean(isLost));
    if (this.node.dataset.tab === "code") this.#showCode();
    if (this.node.dataset.tab === "versions") this.#showVersions();
  }

  // The words that change only with the language.
  #label() {
    const { close, download, large, menu, node, tabs } = this;
    node.lang = current();
    node.ariaLabel = tr("Your game and your progress");
    for (const [name, label] of Object.entries(TABS)) setText(tabs[name], tr(label));
    tabs.game.title = tr("F2 goes from your code to the board, and back");
    large.title = large.ariaLabel = tr("Larger text and wider spacing");
    menu.title = menu.ariaLabel = tr("Language");
    close.title = tr("Close the game's panel until the next run");
    close.ariaLabel = tr("Close the game's panel");
    setText(download, tr("Download"));
    download.title = tr("Download this notebook as it is now");
    this.bench.panel.node.style.setProperty("--gk-play-beside", JSON.stringify(tr("Play this game on the right →")));
  }

  #showLanguages() {
    const { choices, language, movingTo } = this.bench.newer;
    const all = Object.entries(choices);
    if (all.length !== this.menu.length) {
      this.menu.replaceChildren(...all.map(([code, { name }]) => Object.assign(element("option", "", name), { value: code, lang: code })));
    }
    this.menu.hidden = all.length < 2;
    // While the list is open, the learner may be on their way to another entry.
    const shown = [all.length, language, movingTo].join();
    if (shown !== this.menu.dataset.key) this.menu.value = movingTo ?? language;
    this.menu.dataset.key = shown;
  }

  // The button may go away, and the focus must not go with it.
  #answer(name) {
    this.tabs[this.node.dataset.tab].focus();
    this.said[name]?.();
    this.bench.refresh();
  }

  #showCode() {
    const { runner, program = {} } = this.bench;
    const cellOf = (id) => {
      const cell = runner.cells.find(({ model }) => model.id === id);
      return cell && { isEdited: runner.isEdited(cell), go: () => this.bench.goTo({ cell }) };
    };
    this.#fill("code", [program, program.parts?.map(({ cell }) => cellOf(cell))], () =>
      program.parts ? codeView(program.parts, cellOf) : [element("p", "", program.refusal ? tr(program.refusal) : "")]);
  }

  #showVersions() {
    const { bench } = this;
    const cell = bench.panel.content.activeCell;
    if (!cell) return;
    const above = heading(headingAbove(bench.runner.cells, cell));
    const title = marks(cell).title ?? (above ? tr("The selected cell, under “{heading}”", { heading: above }) : tr("The selected cell, at the top"));
    const shown = { title, text: source(cell), versions: marks(cell).versions ?? [] };
    const actions = { restore: (code) => bench.restore(cell, code), bringBack: (one) => bench.bringBack(one) };
    this.#fill("versions", [cell.model.id, shown, bench.history.deleted], () => versionsView(shown, bench.history.deleted, actions));
  }

  #fill(name, facts, nodes) {
    const [host, key] = [this.hosts[name], JSON.stringify([current(), facts])];
    if (host.key === key) return;
    host.key = key;
    if (host.contains(document.activeElement)) host.focus();
    host.replaceChildren(...nodes());
  }

  #dot(step) {
    const [sign, words] = SIGNS[step.result] ?? SIGNS.not_tried;
    const dot = button(sign, `gk-dot gk-${step.result}`, () => this.bench.goTo(step), tr(words, { title: step.title }));
    dot.ariaLabel = dot.title;
    dot.classList.toggle("gk-optional", step.optional);
    return dot;
  }
}
