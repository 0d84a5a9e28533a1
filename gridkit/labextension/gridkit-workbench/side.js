// The panel beside the notebook: progress on top, and the game under it. With no room for a game,
// the top part is a bar under the notebook.

import { button, element, setText } from "./dom.js";
import { SAVED, WIDGET, isCode, nextStep, savedPicture, source, steps } from "./lesson.js";

const SIGNS = { passed: ["✓", "passed"], borrowed: ["⇄", "borrowed"], not_right: ["✗", "not right yet"], not_tried: ["", "not tried yet"] };
const OFFLINE = "Python cannot be reached, so nothing is being saved. Download your notebook before you close or reload this page.";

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
    this.action = button("", "gk-main", () => this.act());
    this.later = button("Not now", "", () => bench.newer.decline());
    this.notice = element("div", "gk-notice", this.words, this.action, this.later);
    this.voice = element("div", "gk-voice-of-bench");
    this.voice.role = this.notice.role = "status";
    this.hosts = Object.fromEntries(["cover", "game", "beside"].map((name) => [name, element("div", `gk-host gk-host-${name}`)]));
    const close = button("×", "gk-close", () => bench.setOpen(false), "Close the game's panel until the next run");
    close.ariaLabel = "Close the game's panel";
    const download = button("Download", "gk-download-now", () => bench.download(), "Download this notebook as it is now");
    this.node = element("aside", "gk-bench",
      element("div", "gk-top", this.count, this.dots, download, close),
      this.notice, ...Object.values(this.hosts), this.voice);
    this.node.ariaLabel = "Your game and your progress";
    this.show("cover");
  }

  show(name) {
    this.node.dataset.shows = name;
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
    const all = steps(runner.cells);
    const main = all.filter((step) => !step.optional);
    setText(this.count, `${main.filter((step) => step.result === "passed").length} of ${main.length} passed`);
    this.count.hidden = !main.length;
    const key = JSON.stringify(all.map((step) => [step.name, step.result]));
    if (key !== this.dots.dataset.key) this.dots.replaceChildren(...all.map((step) => this.#dot(step)));
    this.dots.dataset.key = key;
    [...this.dots.children].forEach((dot, index) => (dot.tabIndex = index ? -1 : 0));
    const [words, label, act, canWait] = this.#offer();
    this.notice.hidden = !words;
    setText(this.words, words ?? "");
    setText(this.action, label ?? "");
    this.action.hidden = !label;
    this.later.hidden = !canWait;
    this.act = act;
  }

  #offer() {
    const { bench } = this;
    const { runner } = bench;
    if (bench.isOffline) return [OFFLINE, "Download my notebook", () => bench.download()];
    if (bench.isResuming) return ["Getting your game ready…"];
    const newer = !runner.isBusy && bench.newer.offer();
    if (newer) return newer;
    if (runner.asleep.length && !runner.isBusy) {
      const next = nextStep(runner.cells);
      return [`Welcome back.${next ? ` Next: ${next.title}.` : ""}`, "Continue", () => bench.resume()];
    }
    const first = runner.cells.find(isCode);
    if (first && !runner.ran.size) return [`New here? This runs the first cell.${steps(runner.cells).length ? ` ${SAVED}` : ""}`, "Start", () => bench.start(first)];
    return [];
  }

  #dot(step) {
    const [sign, words] = SIGNS[step.result] ?? SIGNS.not_tried;
    const dot = button(sign, `gk-dot gk-${step.result}`, () => this.bench.goTo(step), `${step.title}: ${words}`);
    dot.ariaLabel = dot.title;
    dot.classList.toggle("gk-optional", step.optional);
    return dot;
  }
}
