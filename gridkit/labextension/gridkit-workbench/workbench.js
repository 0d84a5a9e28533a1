// One open lesson: its panel, its buttons, and what follows when one of its cells is run.

import { catalogOf } from "./catalogs.js";
import { button, setText } from "./dom.js";
import { boardKeys } from "./focus.js";
import { FORMAT, RECORD, WIDGET, headingAbove, isCode, linkedHeading, makesLesson, marks, nextStep, outputs, savedPicture, setMarks, source, steps } from "./format.js";
import { History } from "./history.js";
import { tr, trLater, use } from "./language.js";
import { site } from "./lite.js";
import { NewerLesson } from "./newer.js";
import { decorate } from "./outputs.js";
import { oneCellAtATime, replaceDownload, replaceRevert, saveBeforeDownloads } from "./private.js";
import { ask, explainErrors } from "./python.js";
import { GO_ON, Runner } from "./runner.js";
import { Saver, download } from "./saving.js";
import { Side } from "./side.js";
import { sitting } from "./sitting.js";
import { Speaker } from "./speaker.js";

const ROOM = 900; // pixels across, for code and a game side by side
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const GONE = ["restarting", "autorestarting", "terminating", "dead"];

export class Workbench {
  static install(lab) {
    const { app, tracker, NotebookActions } = lab;
    const benches = new WeakMap();
    const stages = new Map(); // by kernel. A reloaded page may meet one before its notebook is ready.
    const leave = async (address) => {
      const saves = [];
      tracker.forEach((panel) => saves.push(benches.get(panel.content)?.saver.save()));
      await Promise.all(saves);
      // Jupyter would warn of unsaved changes in a lesson that was only looked at.
      tracker.forEach((panel) => benches.get(panel.content)?.saver.isSaved && (panel.model.dirty = false));
      location.assign(address);
    };
    const adopt = (panel) => {
      const isLesson = panel.model.getMetadata("gridkit")?.lesson || panel.content.widgets.some(makesLesson);
      if (!isLesson || benches.has(panel.content)) return;
      benches.set(panel.content, new Workbench(panel, lab, leave));
      meet();
      app.restored.then(() => [app.shell.collapseLeft?.(), app.shell.collapseRight?.()]);
    };
    const adoptWhenReady = (panel) => panel.context.ready.then(() => adopt(panel));
    const meet = () => tracker.forEach((panel) => {
      const stage = stages.get(panel.sessionContext.session?.kernel?.id);
      if (!stage) return;
      replaceDownload(panel.context, () => download(panel.context));
      benches.get(panel.content)?.take(stage);
    });
    // view/bridge.js calls this as a kernel's stage reaches the page.
    window.gridkitWorkbench = (kernel, stage) => {
      stages.set(kernel.id, stage);
      const drop = () => stages.get(kernel.id) === stage && stages.delete(kernel.id);
      kernel.statusChanged.connect((_, status) => GONE.includes(status) && drop());
      kernel.disposed.connect(drop);
      meet();
    };
    if (site()) {
      catalogOf(site().gridkitLanguage).then((catalog) => {
        use(catalog);
        const node = button(tr("All lessons ({name})", { name: site().gridkitLearner.name }), "gk-home", () => leave(site().baseUrl));
        app.shell.add(Object.assign(new lab.Widget({ node }), { id: "gk-home" }), "top", { rank: 1000 });
      });
      app.restored.then(() => document.getElementById("gk-opening")?.remove());
    }
    tracker.forEach(adoptWhenReady);
    tracker.widgetAdded.connect((_, panel) => adoptWhenReady(panel));
    NotebookActions.executionScheduled.connect((_, { notebook, cell }) => {
      if (makesLesson(cell)) tracker.forEach((panel) => panel.content === notebook && adopt(panel));
      benches.get(notebook)?.scheduled(cell);
    });
    NotebookActions.executed.connect((_, { notebook, cell }) => benches.get(notebook)?.executed(cell));
    saveBeforeDownloads(app.serviceManager.contents, (path) =>
      tracker.find((panel) => panel.context.path === path && benches.has(panel.content))?.context);
  }

  #isOpen = true;
  #isWorkedIn = false; // a notebook that is only looked at is left as it is
  #isRereading = false;
  #isTracking = false;
  #explainsErrors = false;
  #frame = 0;
  #stage = null;

  constructor(panel, { app, CodeCell, OutputArea, Widget }, leave) {
    Object.assign(this, { panel, app, putOff: new Set() });
    const isLab = (document.body.dataset.notebook ?? "lab") === "lab"; // only JupyterLite says "lab"
    this.hasSides = Boolean(app.shell.collapseLeft) && app.namespace !== "Jupyter Notebook" && isLab;
    const session = panel.sessionContext;
    const { contents } = app.serviceManager;
    const onChange = () => this.refresh();
    const reread = (read) => this.#reread(read);
    // On a server, the host's language is that of JupyterLab's menus.
    this.speaker = new Speaker(panel, site()?.gridkitLanguage ?? (document.documentElement.lang.split(/[-_]/)[0] || "en"), onChange);
    this.speaker.speak();
    this.history = new History(panel);
    this.runner = new Runner({
      cells: () => [...panel.content.widgets],
      ready: () => this.#python(),
      ask: (...question) => ask(session, ...question),
      execute: async (cell, code) => {
        this.speaker.mark(cell);
        if (code === source(cell)) return CodeCell.execute(cell, session, { tags: [GO_ON] });
        const metadata = { ...cell.model.metadata, tags: [GO_ON], cellId: cell.model.id };
        cell.model.executionCount = (await OutputArea.execute(code, cell.outputArea, session, metadata)).content.execution_count;
      },
      onRan: (cell, code) => this.history.ran(cell, code),
      onChange,
    });
    this.saver = new Saver(panel.context, contents, {
      store: site()?.gridkitLearner.store,
      isWanted: () => this.#isWorkedIn,
      isBusy: () => this.runner.isBusy,
      beforeSave: () => this.history.keepChanged(),
      reread,
      onChange,
    });
    this.side = new Side(this, Widget);
    const beginSitting = () => (this.sign = sitting(panel.model, site()?.gridkitLearner.id));
    this.newer = new NewerLesson(panel, contents, {
      reread,
      onChange,
      onSwap: () => {
        this.saver.swapped();
        beginSitting();
        panel.revealed.then(() => this.side.showCover());
      },
      reload: () => leave(`?${new URLSearchParams({ path: panel.context.path })}`),
    });
    beginSitting();
    for (const type of ["input", "keydown", "paste", "drop"]) panel.content.node.addEventListener(type, () => (this.#isWorkedIn = true), true);
    panel.content.node.addEventListener("input", () => this.sign(), true);
    replaceDownload(panel.context, () => this.download());
    replaceRevert(panel.context, reread);
    this.#watchThePage();
    this.opened = this.saver.recover().catch(() => {}).then(() => this.#upgrade());
    this.opened.then(() => this.newer.look()).catch(() => {}); // the copy works as it is
    panel.addClass("gk-lesson");
    panel.node.append(this.side.node);
    panel.revealed.then(() => this.side.showCover());
    const { editorConfig } = panel.content; // errors name lines
    panel.content.editorConfig = { ...editorConfig, code: { ...editorConfig.code, lineNumbers: true } };

    panel.node.addEventListener("gk-take", ({ detail }) => this.putAnswer(detail));
    // JupyterLab's own jump misses, since it only guesses the height of the cells in between.
    panel.content.node.addEventListener("click", (event) => {
      const link = event.target.closest?.('a[href^="#"]:not(.jp-InternalAnchorLink)')?.getAttribute("href");
      const cell = link && linkedHeading(this.runner.cells, link);
      if (!cell) return;
      event.preventDefault();
      event.stopPropagation();
      this.goTo({ cell });
    }, true);
    const sizes = new ResizeObserver(() => this.#arrange());
    const changes = new MutationObserver(() => this.refresh());
    sizes.observe(panel.node);
    changes.observe(panel.content.node, { childList: true, subtree: true });
    panel.disposed.connect(() => [sizes, changes].forEach((observer) => observer.disconnect()));
    panel.model.contentChanged.connect(() => this.#changed());
    panel.model.stateChanged.connect(onChange);
    panel.content.activeCellChanged.connect(onChange);
    const pace = (kernel) => kernel && site() && oneCellAtATime(kernel);
    pace(session.session?.kernel);
    this.isStarting = Boolean(site());
    session.ready.then(() => session.session?.kernel?.info).finally(() => {
      this.isStarting = false;
      this.refresh();
    });
    session.kernelChanged.connect((_, { newValue }) => pace(newValue));
    session.statusChanged.connect((_, status) => GONE.includes(status) && this.#pythonHasGone());
    session.kernelChanged.connect((_, { oldValue }) => oldValue && this.#pythonHasGone());
    session.connectionStatusChanged.connect((_, status) => this.#connection(status));
    this.refresh();
  }

  refresh() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.panel.isDisposed || !this.speaker.speak()) return;
      this.panel.content.node.lang = marks(this.panel).untranslated ? "en" : marks(this.panel).language ?? document.documentElement.lang;
      this.runner.cells.filter(isCode).forEach((cell) => decorate(this, cell));
      this.side.update();
      this.#tellEdits();
    });
  }

  download() {
    download(this.panel.context);
  }

  // The kernel's stage, which it will put in the panel when told that there is one.
  take(stage) {
    if (stage === this.#stage) return;
    this.#stage = stage;
    stage.on("change:state", () => this.#followStage());
    stage.on("msg:custom", ([name]) => name === "shown" && this.#showGame());
    this.dockId = this.told = undefined;
    this.#followStage();
    this.#arrange();
  }

  setOpen(isOpen) {
    this.#isOpen = isOpen;
    this.#arrange();
  }

  scheduled(cell) {
    if (!isCode(cell) || !source(cell).trim()) return;
    this.setOpen(true);
    if (this.side.node.dataset.tab !== "code") this.side.choose("game");
    this.side.tabs.watch.hidden = true; // that run is of the old code
    this.#isWorkedIn = true;
    this.speaker.mark(cell);
    this.runner.scheduled(cell);
  }

  async executed(cell) {
    if (!this.runner.waiting.includes(cell)) return;
    if (marks(cell).step && this.runner.waiting.length === 1) this.#present(cell);
    await this.runner.executed(cell);
    this.#settle();
  }

  // A button on a card was pressed. The kernel reads the cell's marks as it runs.
  async ask(step, cardCell, kind, changes) {
    const home = steps(this.runner.cells).find(({ name }) => name === step)?.cell ?? cardCell;
    setMarks(home, changes(source(home)));
    this.setOpen(true);
    await Promise.all([...new Set([home, cardCell])].map((cell) => this.runner.run(cell)));
    if (kind === "borrow") await this.runner.follow(home);
    this.#settle();
    this.#present(cardCell, { hint: ".gk-hint", answer: ".gk-answer" }[kind]);
    if (kind === "jumble") return this.#showJumble(cardCell);
    this.speaker.speak();
    decorate(this, cardCell);
    const again = cardCell.node.querySelector(`.gk-ask-${kind}`) ?? cardCell.node.querySelector(".gk-buttons-of-card button");
    (again ?? cardCell.node).focus({ preventScroll: true });
  }

  async start(cell) {
    await this.runner.run(cell);
    this.#settle();
  }

  async toLatest() {
    await this.runner.toLatest();
    this.#settle();
  }

  // Put a text into a cell, and run it. What was there stays among the cell's earlier versions.
  async restore(cell, code) {
    this.history.replace(cell, code);
    if (isCode(cell)) await this.runner.run(cell).then(() => this.runner.follow(cell));
    this.#settle();
    this.#present(cell);
  }

  async bringBack(...deleted) {
    const cells = deleted.map((one) => this.history.bringBack(one));
    await this.goTo({ cell: cells[0] });
    for (const cell of cells.filter((one) => marks(one).step && marks(one).ran)) await this.runner.run(cell, false);
    this.#settle();
  }

  async watch({ lesson, step }, cell) {
    this.setOpen(true);
    if (!this.runner.isAwake(cell)) await this.start(cell);
    this.side.watch(await ask(this.panel.sessionContext, "watch", lesson, step).catch((error) => error));
  }

  openCopy() {
    this.app.commands.execute("docmanager:open", { path: this.saver.copy });
    this.saver.copy = "";
  }

  async readProgram() {
    const asked = this.runner.ran.size ? ask(this.panel.sessionContext, "program") : Promise.reject(Error(trLater("No game is playing yet. Run a cell that shows one.")));
    this.program = await asked.then((parts) => ({ parts }), ({ message }) => ({ refusal: message }));
    this.refresh();
  }

  async resume() {
    if (this.isResuming) return;
    this.isResuming = true;
    this.setOpen(true);
    await this.opened.then(() => this.runner.resume()).finally(() => (this.isResuming = false));
    this.#settle();
    const cells = this.runner.cells;
    // Nothing works if the cell that makes `lesson` is broken, so that comes first.
    const broken = cells.find((cell) => marks(cell).role === "start" && outputs(cell).some(({ type }) => type === "error"));
    await this.goTo(broken ? { cell: broken } : nextStep(cells) ?? { cell: cells.findLast((cell) => this.runner.isAwake(cell)) ?? cells[0] });
  }

  // To the step's words if it is new, and otherwise to its code.
  async goTo({ cell, result }) {
    const { content } = this.panel;
    const cells = this.runner.cells;
    const target = result === "not_tried" ? headingAbove(cells, cell) : cell;
    content.mode = "command"; // first, since in edit mode a text that is selected opens as Markdown
    content.activeCellIndex = cells.indexOf(target);
    content.deselectAll();
    // Whoever has begun to type keeps the cursor: in command mode, their keys would delete cells.
    const isWanted = () => content.activeCell === target && content.mode === "command";
    // Cells above may still be being drawn, so go on until this one has stopped moving.
    for (let tries = 0, still = 0, top; tries < 25 && still < 2 && isWanted(); tries++) {
      await Promise.race([content.scrollToItem(cells.indexOf(target), "start").catch(() => {}), pause(500)]);
      await pause(120);
      const now = target.inViewport && target.node.getBoundingClientRect().top;
      [still, top] = [now !== false && now === top ? still + 1 : 0, now];
    }
    if (isWanted()) target.node.focus({ preventScroll: true });
  }

  showBeside(cell) {
    const id = outputs(cell).findLast((output) => output.data[WIDGET])?.data[WIDGET].model_id;
    if (!id) return;
    this.setOpen(true);
    if (id !== this.besideId) this.side.renderWidget("beside", (this.besideId = id));
    this.side.show("beside");
  }

  // Once the queue is empty: keep what the cards say in their cells' marks, and save.
  #settle() {
    const { runner } = this;
    this.refresh();
    this.#isWorkedIn = true;
    this.sign();
    if (runner.isBusy) return;
    this.#explainsErrors ||= explainErrors(this.panel.sessionContext);
    if (runner.newBoard && savedPicture(runner.newBoard)) this.side.show("game");
    else if (runner.newBoard && marks(runner.newBoard).beside) this.showBeside(runner.newBoard);
    runner.newBoard = null;
    for (const { name, cell, result } of steps(runner.cells)) {
      if (!runner.isAwake(cell)) continue;
      const record = outputs(cell).map((output) => output.data[RECORD]).find((one) => one?.step === name);
      setMarks(cell, { borrowed: result === "borrowed" ? runner.ran.get(cell.model.id) : undefined });
      if (!record) continue;
      const { hints, answer, jumble, tried } = record;
      setMarks(cell, { hints: hints || undefined, answer: answer || undefined, jumble: jumble || undefined, tried: tried?.length ? tried : undefined });
    }
    if (this.side.node.dataset.tab === "code") this.readProgram();
    this.saver.drafts.write();
    this.saver.save();
  }

  // Bring a step's code and its verdict into view together. If both do not fit, the verdict wins.
  #present(cell, part) {
    setTimeout(() => {
      const card = cell.node.querySelector(".gk-card");
      const scroller = this.panel.content.outerNode;
      const near = Math.abs(this.runner.cells.indexOf(cell) - this.panel.content.activeCellIndex) < 2;
      if (!card || !(near || part)) return;
      const wanted = (part && [...card.querySelectorAll(part)].at(-1)) || card;
      const view = scroller.getBoundingClientRect();
      const top = cell.node.getBoundingClientRect().top - view.top;
      const box = wanted.getBoundingClientRect();
      const least = box.top + Math.min(box.height, part ? view.height - 60 : 170) + 8 - view.bottom;
      const whole = card.getBoundingClientRect().bottom + 8 - view.bottom;
      scroller.scrollTop += Math.max(least, Math.min(top, Math.max(0, whole)));
      setText(this.side.voice, wanted.innerText.slice(0, 600));
    }, 150);
  }

  #showJumble(cell, tries = 30) {
    const puzzle = cell.node.querySelector(".gk-jumble");
    if (!puzzle) return tries && setTimeout(() => this.#showJumble(cell, tries - 1), 200);
    setTimeout(() => {
      puzzle.querySelector("li").focus({ preventScroll: true });
      puzzle.scrollIntoView({ block: "nearest" });
    }, 200);
  }

  // A solved jumble, or a borrowed answer, goes into its step's cell.
  async putAnswer({ step, code }, isBorrowed) {
    const cell = steps(this.runner.cells).find(({ name }) => name === step)?.cell ?? this.panel.content.activeCell;
    if (isBorrowed) setMarks(cell, { answer: true });
    await this.restore(cell, `${code}\n\nlesson.check("${step}")`);
    this.panel.content.activeCellIndex = this.runner.cells.indexOf(cell);
    cell.node.focus({ preventScroll: true }); // the button had it, and has gone
  }

  async #python() {
    const session = this.panel.sessionContext;
    await session.ready;
    if (session.hasNoKernel) await session.changeKernel({ name: session.kernelPreference.name });
  }

  // Python gives an older notebook today's marks. That alone is no reason to save it.
  async #upgrade() {
    const { model, sessionContext } = this.panel;
    if (marks(this.panel).format >= FORMAT || !marks(this.panel).format) return;
    const cells = model.toJSON().cells.map((cell, index) => ({ ...cell, id: this.runner.cells[index].model.id }));
    const upgraded = await ask(sessionContext, "upgrade", { ...model.toJSON(), cells }).catch(() => {});
    if (!upgraded) return;
    const wasDirty = model.dirty;
    for (const cell of this.runner.cells) setMarks(cell, { ...upgraded.marks[cell.model.id], ...marks(cell) });
    setMarks(this.panel, { format: upgraded.about.format });
    model.dirty = wasDirty;
  }

  // All the cells are replaced, which is not the same as deleting them.
  async #reread(read) {
    this.#isRereading = true;
    this.panel.content.mode = "command"; // or else the title, which gets selected, opens as Markdown
    await read().finally(() => {
      this.history.reset();
      this.runner.forget();
      this.#isRereading = false;
      this.refresh();
    });
    this.#upgrade();
  }

  // To move a cell is to delete and insert it, so look once both are done.
  #changed() {
    this.refresh();
    if (this.#isTracking) return;
    this.#isTracking = true;
    queueMicrotask(() => {
      const before = this.history.deleted.length;
      if (!this.#isRereading && !this.panel.isDisposed) this.history.track();
      this.#isWorkedIn ||= !this.panel.isDisposed && this.history.deleted.length !== before;
      this.#isTracking = false;
    });
  }

  #watchThePage() {
    const { panel, saver } = this;
    const ending = new AbortController();
    const on = (target, type, listener) => target.addEventListener(type, listener, { capture: true, signal: ending.signal });
    const keys = boardKeys(panel.content, () => {
      this.setOpen(true);
      this.side.choose("game");
      return panel.node.querySelector(".gk-board") ?? this.side.tabs.game;
    });
    on(window, "keydown", (event) => panel.node.contains(event.target) && keys(event));
    for (const type of ["click", "input", "keydown"]) on(panel.node, type, () => this.speaker.speak()); // the Watch view draws itself
    on(window, "focus", ({ target }) => target === window && saver.follow());
    on(window, "pagehide", () => this.#isWorkedIn && saver.drafts.write());
    on(document, "visibilitychange", () => (document.hidden ? saver.save() : saver.follow()));
    panel.disposed.connect(() => ending.abort());
  }

  // Share and the hand-in take the code that ran, and say so if a cell has been changed since.
  #tellEdits() {
    const { runner } = this;
    const ids = runner.cells.filter((cell) => runner.isEdited(cell)).map((cell) => cell.model.id);
    if (this.#stage && ids.join() !== this.toldEdits) this.#stage.send(["edited", ids]);
    this.toldEdits = this.#stage && ids.join();
  }

  #followStage() {
    const id = this.#stage.get("state").dock;
    if (!id || id === this.dockId || !this.hasSides) return;
    this.dockId = id;
    this.panel.revealed.then(() => this.side.renderWidget("game", id));
    if (this.side.node.dataset.shows === "cover") this.side.show("game");
  }

  #showGame() {
    this.side.show("game");
    this.setOpen(true);
    if (this.side.node.dataset.tab === "code" && !this.runner.isBusy) this.readProgram();
  }

  #arrange() {
    const width = this.panel.node.offsetWidth;
    if (!width) return; // another tab is in front
    const docked = this.hasSides && width >= ROOM;
    this.panel.toggleClass("gk-docked", docked);
    this.panel.toggleClass("gk-open", docked && this.#isOpen);
    if (this.#stage && docked !== this.told) this.#stage.send(["dock", (this.told = docked)]);
  }

  #pythonHasGone() {
    this.runner.forget();
    this.#stage = this.besideId = null;
    this.#explainsErrors = false;
    this.side.clear("game");
    this.side.clear("beside");
    this.side.showCover();
    this.refresh();
  }

  // A restart also drops the connection, but only for a moment.
  #connection(status) {
    clearTimeout(this.offlineTimer);
    const set = (isOffline) => {
      this.isOffline = isOffline;
      if (isOffline) this.setOpen(true);
      this.refresh();
    };
    if (status === "connected") {
      this.wasConnected = true;
      set(false);
      this.saver.save();
    } else if (this.wasConnected) {
      this.offlineTimer = setTimeout(() => set(!this.panel.sessionContext.hasNoKernel), 2500);
    }
  }
}
