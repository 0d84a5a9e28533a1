// What a lesson's cells and saved outputs say. None of this needs a kernel.

export const RECORD = "application/vnd.gridkit.check+json";
export const GAME = "application/vnd.gridkit.hand-in+json";
export const SAVED = "Your tries and the help that you take are saved for your teacher.";
export const WIDGET = "application/vnd.jupyter.widget-view+json";

export const source = (cell) => cell.model.sharedModel.getSource();
export const marks = (cell) => cell.model.getMetadata("gridkit") ?? {};
export const isCode = (cell) => cell.model.type === "code";
export const makesLesson = (cell) => isCode(cell) && /^\s*lesson\s*=\s*(gridkit\.)?Lesson\(/m.test(source(cell));
export const isDone = ({ result }) => result === "passed" || result === "borrowed";

export function setMarks(cell, changes) {
  const now = JSON.stringify({ ...marks(cell), ...changes }); // which drops what is undefined
  if (now !== JSON.stringify(marks(cell))) cell.model.setMetadata("gridkit", JSON.parse(now));
}

export function outputs(cell) {
  const list = cell.model.outputs;
  return Array.from({ length: list?.length ?? 0 }, (_, index) => list.get(index));
}

// A notebook of format 1 marks a step only by its cell's id.
export const stepOf = (cell) => marks(cell).step ?? /^step-([a-z_]\w*)$/.exec(cell.model.id)?.[1];

// Each step in order, with its latest result.
export function steps(cells) {
  const records = cells.flatMap(outputs).map((output) => output.data[RECORD]).filter(Boolean);
  const latest = new Map(records.sort((a, b) => a.at - b.at).map((one) => [one.step, one]));
  const found = new Map();
  for (const cell of cells.filter((cell) => isCode(cell) && stepOf(cell))) {
    const name = stepOf(cell);
    const { title = name, kind = "step", optional = kind === "further" } = marks(cell);
    const result = latest.get(name)?.result ?? "not_tried";
    if (!found.has(name)) found.set(name, { name, title, kind, optional, cell, result });
  }
  return [...found.values()];
}

// The step after the last one that is done, if any. Nobody is led into steps that are optional.
export function nextStep(cells) {
  const all = steps(cells);
  const last = all.findLastIndex(isDone);
  return all.slice(last + 1).find((step) => !step.optional || all[last]?.optional || step.result !== "not_tried");
}

// The heading that a link such as #Your-whole-game leads to.
export const linkedHeading = (cells, link) =>
  cells.find((cell) => !isCode(cell) && /^#+ (.*)/.exec(source(cell))?.[1].replaceAll(" ", "-") === link.slice(1));

export function headingAbove(cells, cell) {
  const isHeading = (other) => !isCode(other) && source(other).startsWith("#");
  return cells.slice(0, cells.indexOf(cell)).findLast(isHeading) ?? cell;
}

// The line is written by coach/waiting_cells.py.
export function runsAfter(cell, step = "") {
  const line = /^# This cell runs after (.*)/.exec(source(cell))?.[1];
  return isCode(cell) && Boolean(line) && (!step || line.includes(`"${step}"`));
}

// The games that a cell makes or hooks up, and its constants and functions that are not hooks.
const MADE = /\b(\w+)\.on_\w+|^(\w+) = Game\(|^([A-Z_]{2,}) =|(?<!^@.*\n)^def (\w+)/gm;
export const made = (cell) => [...source(cell).matchAll(MADE)].map((match) => match.slice(1).find(Boolean));
export const hasRun = (cell) => cell.model.executionCount !== null;
export const hasBoard = (cell) => outputs(cell).some((output) => output.data[WIDGET]);
export const savedPicture = (cell) => outputs(cell).map((output) => String(output.data["text/html"]))
  .map((html) => /gk-saved.*?(<img [^>]*>)/s.exec(html)?.[1]).findLast(Boolean);
export const wasInterrupted = (cell) => outputs(cell).some((output) => output.toJSON().ename === "KeyboardInterrupt");
