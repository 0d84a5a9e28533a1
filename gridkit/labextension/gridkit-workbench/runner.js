// Runs the cells that the learner should not have to, and notes each run in its cell's marks.
// A cell that the learner added runs only when they run it, or click Continue or Back.

import { hasBoard, isCode, lessonsOwn, marks, nextStep, outputs, setMarks, source, steps } from "./format.js";
import * as order from "./order.js";
import { lastRun } from "./versions.js";

/** @typedef {import("./format.js").Cell} Cell */
/** @typedef {order.Facts & {cell: Cell}} Facts */
/**
 * @typedef {object} Host What a runner needs of JupyterLab.
 * @property {() => Cell[]} cells
 * @property {(cell: Cell, code: string) => Promise<unknown>} execute
 * @property {(...question: any[]) => Promise<any>} ask
 * @property {() => Promise<void>} ready Resolves when there is a Python to run cells.
 * @property {(cell: Cell, code: string) => void} onRan
 * @property {() => void} onChange
 */

export const GO_ON = "raises-exception"; // with this tag, an error does not cancel the cells in the queue

export class Runner {
  /** @type {Map<string, string>} The code that each cell last ran in this Python, by its id. */
  ran = new Map();
  /** @type {Cell[]} */
  waiting = [];
  /** @type {Cell} */
  lastBoard = null;
  /** @type {Cell} */
  newBoard = null;
  /** @type {Map<Cell, Cell[]>} What has to follow a cell that the learner ran by itself. */
  #alone = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /** Python has been restarted. */
  forget() {
    this.ran.clear();
    this.waiting = [];
    this.lastBoard = this.newBoard = null;
  }

  get cells() {
    return this.host.cells();
  }

  get isBusy() {
    return this.waiting.length > 0;
  }

  /** @param {Cell} cell */
  isAwake(cell) {
    return this.ran.has(cell.model.id);
  }

  /** Whether the cell has been changed since it last ran. @param {Cell} cell */
  isEdited(cell) {
    return this.isAwake(cell) && this.ran.get(cell.model.id) !== source(cell);
  }

  /** Whether some cell's results are from another day. */
  get isAsleep() {
    return this.#facts().some(({ cell, ran }) => ran && !this.isAwake(cell));
  }

  /** If the latest game is not what plays: the cell whose stage does, or true if only own cells are missing. */
  get earlierStage() {
    const facts = this.#facts();
    const missing = order.undone(facts);
    return missing.some(({ isOwn }) => !isOwn) ? order.stage(facts)?.cell ?? true : missing.length > 0;
  }

  /** The learner runs a cell. JupyterLab is about to send it, so whatever is sent now comes first. @param {Cell} cell */
  scheduled(cell) {
    const tags = cell.model.getMetadata("tags") ?? [];
    if (!tags.includes(GO_ON)) cell.model.setMetadata("tags", [...tags, GO_ON]);
    const isAlone = !this.isBusy; // and not one of a Run All
    this.#alone.clear();
    const after = this.#prepare(cell, isAlone);
    if (isAlone) this.#alone.set(cell, after);
    this.#note(cell, source(cell), "asked");
  }

  /** The learner's run of a cell has ended. Resolves to whether it ran by itself. @param {Cell} cell */
  async executed(cell) {
    const after = this.#alone.get(cell);
    this.#alone.delete(cell);
    this.#finish(cell);
    await Promise.all((after ?? []).map((one) => this.#send(one)));
    if (after) await this.follow(cell);
    await this.#learn();
    return Boolean(after);
  }

  /** Runs a cell as it now stands, because the learner has clicked something. @param {Cell} cell */
  async run(cell, isAsked = true) {
    await this.host.ready();
    const after = this.#prepare(cell, true);
    await Promise.all([this.#send(cell, source(cell), isAsked ? "asked" : "moves"), ...after.map((one) => this.#send(one))]);
    await this.#learn();
  }

  /** Continue: gives yesterday's game, and runs all that the next step needs. */
  async resume() {
    await this.host.ready();
    const [hasBegun, next] = [this.ran.size > 0, nextStep(this.cells)];
    const runs = order.replay(this.#facts()).map(({ cell }) => this.#send(cell, undefined, "stays"));
    await Promise.all([...runs, ...(next ? this.#due(next.cell) : []).map((cell) => this.#send(cell))]);
    await this.#learn();
    // The lesson's cells that have run today came after the learner's own.
    if (hasBegun) await this.toLatest();
  }

  /** Brings back the latest game, with the learner's own cells. */
  async toLatest() {
    const missing = order.undone(this.#facts());
    await Promise.all(missing.map(({ cell }) => this.#send(cell)));
    await this.#learn();
    await this.#show(missing);
  }

  /** Runs the cells that put a step into its game, unless the game has gone on from them. @param {Cell} cell */
  async follow(cell) {
    const step = steps(this.cells).find((one) => one.cell === cell);
    if (!step || (step.result === "not_tried" && step.kind !== "bug hunt")) return;
    const facts = this.#facts();
    const following = facts.filter((one) => !one.isOwn && marks(one.cell).after?.includes(step.name));
    // A hunt's game stays as it is, since the learner may have stepped it to just before the bug.
    if (step.kind === "bug hunt" && following.some((one) => one.cell === this.lastBoard)) return;
    const replaced = following.filter((one) => this.isAwake(one.cell) && order.isReplaced(facts, one));
    for (const one of following.filter((one) => !replaced.includes(one))) await this.run(one.cell, false);
    await this.#show(replaced);
  }

  /** Sends what must run before a cell, and returns what must run after it. @type {(cell: Cell, isAlone: boolean) => Cell[]} */
  #prepare(cell, isAlone) {
    this.#due(cell).forEach((one) => this.#send(one));
    const facts = this.#facts();
    const own = isAlone && facts.find((one) => one.cell === cell);
    if (!own) return [];
    order.beforeStage(facts, own).forEach((one) => this.#send(one.cell));
    return order.afterStage(facts, own).map((one) => one.cell);
  }

  /** The lesson's cells above this one that have not run in this Python. @param {Cell} cell */
  #due(cell) {
    const above = this.cells.slice(0, this.cells.indexOf(cell));
    return this.#facts().filter((one) => !one.isOwn && !this.isAwake(one.cell) && above.includes(one.cell)).map((one) => one.cell);
  }

  /** A cell that had to be interrupted is left out, since it would hang again. @returns {Facts[]} */
  #facts() {
    const cells = this.cells;
    const isLessons = lessonsOwn(cells);
    const hung = (/** @type {Cell} */ cell) => outputs(cell).some((one) => one.type === "error" && one.toJSON().ename === "KeyboardInterrupt");
    return cells.filter((cell) => isCode(cell) && source(cell).trim() && !hung(cell)).map((cell, index) => {
      // Cells that ran where nothing noted it count from the top down, before all others.
      const unnoted = cell.model.executionCount ? (index + 1) / (cells.length + 1) : 0;
      const { step, sets = [], ran = unnoted, first = ran, turn = ran } = marks(cell);
      return { cell, isOwn: !isLessons(cell), isStep: Boolean(step), sets, ran, first, turn };
    });
  }

  /** @type {(cell: Cell, code: string, how: "asked" | "moves" | "stays") => void} */
  #note(cell, code, how) {
    const facts = this.#facts();
    const was = facts.find((one) => one.cell === cell);
    const now = Math.floor(Math.max(0, ...this.cells.map((one) => marks(one).ran ?? 0))) + 1;
    const isNew = !was?.ran;
    const takesTurn = isNew || (how === "asked" && (was.isOwn || was.isStep));
    const place = how === "stays" && was && order.placeInReplay(facts, was);
    setMarks(cell, place || { ran: now, first: isNew ? now : was.first, turn: takesTurn ? now : was.turn });
    // A hand-in says what its game lacks. When Continue replays it, its game is the same as before.
    if (how !== "stays" && code.includes("hand_in(")) {
      const undone = order.undone(facts).flatMap(({ sets }) => sets);
      setMarks(cell, { undone: undone.length ? undone : undefined });
    }
    this.ran.set(cell.model.id, code);
    this.waiting.push(cell);
    this.host.onChange();
  }

  /** Unless told otherwise, it runs the code that the cell last ran. @type {(cell: Cell, code?: string, how?: "asked" | "moves" | "stays") => Promise<unknown>} */
  #send(cell, code = this.ran.get(cell.model.id) ?? lastRun(marks(cell).versions, cell.model.executionCount) ?? source(cell), how = "moves") {
    this.#note(cell, code, how);
    return this.host.execute(cell, code).catch(() => {}).finally(() => this.#finish(cell)); // it may be run again meanwhile
  }

  /** @param {Cell} cell */
  #finish(cell) {
    if (this.waiting.includes(cell)) this.waiting.splice(this.waiting.indexOf(cell), 1);
    const code = cell.isDisposed ? undefined : this.ran.get(cell.model.id);
    if (code !== undefined && !this.waiting.includes(cell)) this.host.onRan(cell, code);
    if (code !== undefined && hasBoard(cell)) this.lastBoard = this.newBoard = cell;
    this.host.onChange();
  }

  /** Once nothing is running, asks Python what each cell has set. */
  async #learn() {
    const sets = this.isBusy ? {} : await this.host.ask("sets").catch(() => ({}));
    for (const cell of this.cells.filter((one) => one.model.id in sets)) {
      setMarks(cell, { sets: sets[cell.model.id].length ? sets[cell.model.id] : undefined });
    }
    this.host.onChange();
  }

  /** Begins the game that these cells belong to, and shows it. @param {Facts[]} facts */
  async #show(facts) {
    const hook = facts.flatMap(({ sets }) => sets).filter((name) => name.includes(".")).at(-1);
    if (hook) await this.host.ask("show", hook.split(".")[0]).catch(() => {});
  }
}
