// What a lesson's cells and saved outputs say. gridkit/notebooks/schema.json describes each mark.

/** @typedef {any} Cell A cell's widget in JupyterLab. */
/** @typedef {{name: string, title: string, kind: string, optional: boolean, cell: Cell, result: string}} Step */

export const FORMAT = 3;
export const RECORD = "application/vnd.gridkit.check+json";
export const GAME = "application/vnd.gridkit.hand-in+json";
export const WIDGET = "application/vnd.jupyter.widget-view+json";

/** @type {(cell: Cell) => string} */
export const source = (cell) => cell.model.sharedModel.getSource();
/** @type {(cell: Cell) => boolean} */
export const isCode = (cell) => cell.model.type === "code";
/** The marks of a cell, or of a notebook's panel. @type {(owner: any) => Record<string, any>} */
export const marks = (owner) => owner.model.getMetadata("gridkit") ?? {};
/** @type {(step: {result: string}) => boolean} */
export const isDone = ({ result }) => result === "passed" || result === "borrowed";
/** @type {(cell: Cell) => boolean} */
export const hasBoard = (cell) => outputs(cell).some((output) => output.data[WIDGET]);
/** A notebook that someone began from nothing has no marks. @type {(cell: Cell) => boolean} */
export const makesLesson = (cell) => isCode(cell) && /^\s*lesson\s*=\s*(gridkit\.)?Lesson\(/m.test(source(cell));

/**
 * Changes the marks of a cell, or of a notebook's panel. An undefined value removes that mark.
 * @param {any} owner
 * @param {Record<string, any>} changes
 */
export function setMarks(owner, changes) {
  const now = JSON.stringify({ ...marks(owner), ...changes });
  if (now !== JSON.stringify(marks(owner))) owner.model.setMetadata("gridkit", JSON.parse(now));
}

/** @type {(cell: Cell) => any[]} */
export function outputs(cell) {
  const list = cell.model.outputs;
  return Array.from({ length: list?.length ?? 0 }, (_, index) => list.get(index));
}

/**
 * Returns a test for the lesson's cells. A pasted copy has the same marks, but is the learner's.
 * @param {Cell[]} cells
 * @returns {(cell: Cell) => boolean}
 */
export function lessonsOwn(cells) {
  const isMadeUp = (/** @type {Cell} */ cell) => /^[0-9a-f-]{8,}$/.test(cell.model.id);
  return (cell) => {
    const { role, original } = marks(cell);
    if (!role || !isMadeUp(cell)) return Boolean(role);
    const twins = cells.filter((other) => marks(other).role && marks(other).original === original);
    return twins.every(isMadeUp) && twins[0] === cell;
  };
}

/** Each step in order, with its latest result. @type {(cells: Cell[]) => Step[]} */
export function steps(cells) {
  const records = cells.flatMap(outputs).map((output) => output.data[RECORD]).filter(Boolean);
  const latest = new Map(records.sort((a, b) => a.at - b.at).map((one) => [one.step, one]));
  return cells.filter((cell) => isCode(cell) && marks(cell).step).filter(lessonsOwn(cells)).map((cell) => {
    const { step: name, title = name, kind = "step", optional = kind === "further" } = marks(cell);
    return { name, title, kind, optional, cell, result: latest.get(name)?.result ?? "not_tried" };
  });
}

/**
 * Returns the first step that needs work. Nobody is led into optional steps that they have not begun.
 * @param {Cell[]} cells
 */
export function nextStep(cells) {
  const all = steps(cells);
  const follows = (/** @type {number} */ index) => all[index - 1]?.optional && isDone(all[index - 1]);
  return all.find((step, index) => !isDone(step) && (!step.optional || step.result === "not_right" || follows(index)));
}

/** The text of a heading's cell, without its #. @type {(cell: Cell) => string | undefined} */
export const heading = (cell) => (isCode(cell) ? undefined : /^#+ (.*)/.exec(source(cell))?.[1]);

/** The cell that a link such as #Your-whole-game leads to. @type {(cells: Cell[], link: string) => Cell} */
export const linkedHeading = (cells, link) =>
  cells.find((cell) => heading(cell)?.replaceAll(" ", "-") === decodeURIComponent(link.slice(1)));

/** @type {(cells: Cell[], cell: Cell) => Cell} */
export const headingAbove = (cells, cell) => cells.slice(0, cells.indexOf(cell)).filter(heading).at(-1) ?? cell;

/** The picture that a board left in its cell, as HTML. @type {(cell: Cell) => string | undefined} */
export const savedPicture = (cell) => outputs(cell).map((output) => String(output.data["text/html"]))
  .map((html) => /gk-saved.*?(<img [^>]*>)/s.exec(html)?.[1]).filter(Boolean).at(-1);
