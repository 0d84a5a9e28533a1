// Runs the cells that the learner should not have to: those above, and those that follow a step.

import { hasBoard, hasRun, isCode, made, marks, nextStep, runsAfter, source, stepOf, steps, wasInterrupted } from "./lesson.js";

const GO_ON = "raises-exception"; // with this tag, an error does not cancel the cells in the queue

export class Runner {
  constructor(panel, CodeCell, onChange) {
    Object.assign(this, { panel, CodeCell, onChange });
    this.forget();
  }

  // Python has been restarted.
  forget() {
    this.ran = new Map(); // each cell's id -> the code that it last ran
    this.waiting = new Set();
    this.lastBoard = this.newBoard = null;
  }

  get cells() {
    return [...this.panel.content.widgets];
  }

  get isBusy() {
    return this.waiting.size > 0;
  }

  isAwake(cell) {
    return this.ran.has(cell.model.id);
  }

  // Cells whose saved results are from another day.
  get asleep() {
    return this.cells.filter((cell) => isCode(cell) && hasRun(cell) && this.#isDue(cell));
  }

  // A cell of the learner's own, or of a format 1 notebook, runs only if they once ran it. One that
  // had to be interrupted would hang again.
  #isDue(cell) {
    const isWanted = isCode(cell) && (hasRun(cell) || marks(cell).original) && source(cell).trim();
    return isWanted && !this.isAwake(cell) && !wasInterrupted(cell);
  }

  // JupyterLab is about to send this cell, so whatever is sent now comes first.
  scheduled(cell) {
    const tags = cell.model.getMetadata("tags") ?? [];
    if (!tags.includes(GO_ON)) cell.model.setMetadata("tags", [...tags, GO_ON]);
    this.#above(cell).forEach((other) => this.#send(other));
    this.#note(cell);
  }

  finished(cell) {
    this.waiting.delete(cell);
    if (!cell.isDisposed && hasBoard(cell)) this.lastBoard = this.newBoard = cell;
    this.onChange();
  }

  async run(cells) {
    const session = this.panel.sessionContext;
    await session.ready;
    if (session.hasNoKernel) await session.changeKernel({ name: session.kernelPreference.name });
    const sent = cells.flatMap((cell) => [...this.#above(cell), cell].map((one) => this.#send(one)));
    await Promise.all(sent);
  }

  // Everything that had been run, and all that the next step needs.
  async resume() {
    const cells = this.cells;
    const next = nextStep(cells);
    const needed = next ? this.#above(next.cell) : [];
    await this.run(cells.filter((cell) => needed.includes(cell) || (hasRun(cell) && this.#isDue(cell))));
  }

  // Run the cells that put a step into its game. Later steps build on those, so any of theirs that
  // were in place are put back.
  async follow(cell) {
    const cells = this.cells;
    const step = steps(cells).find(({ name }) => name === stepOf(cell));
    const isHunt = step?.kind === "bug hunt";
    if (!step || (step.result === "not_tried" && !isHunt)) return;
    const own = cells.filter((other) => runsAfter(other, step.name));
    // A hunt's game stays as it is, since the learner may have stepped it to just before the bug.
    if (!own.length || (isHunt && own.includes(this.lastBoard))) return;
    await this.run([...own, ...this.#buildingOn(own)]);
  }

  // A cell of given code has been run again, which must not undo the steps that came after it.
  async rebuild(cell) {
    if (marks(cell).original && !runsAfter(cell)) await this.run(this.#buildingOn([cell]));
  }

  // Later cells that have run, and that hook up the same games or define the same names again.
  #buildingOn(own) {
    const cells = this.cells;
    const names = own.flatMap(made);
    return cells.slice(cells.indexOf(own.at(-1)) + 1).filter((other) =>
      this.isAwake(other) && !stepOf(other) && made(other).some((name) => names.includes(name)));
  }

  #above(cell) {
    const cells = this.cells;
    return cells.slice(0, cells.indexOf(cell)).filter((other) => this.#isDue(other));
  }

  #note(cell) {
    this.ran.set(cell.model.id, source(cell));
    this.waiting.add(cell);
    this.onChange();
  }

  #send(cell) {
    this.#note(cell);
    return this.CodeCell.execute(cell, this.panel.sessionContext, { tags: [GO_ON] })
      .catch(() => {}) // it was run again, or Python was restarted
      .finally(() => this.finished(cell));
  }
}
