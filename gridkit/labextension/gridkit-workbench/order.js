// Decides which cells run, and in what order, from what Python has reported of each.
//
// A cell "sets" games, hooks, and the functions and values that games use. Two cells that set the
// same thing replace each other, and what ran last is what plays. In the *latest game*, the lesson's
// cells count from the top down, and a cell of the learner's counts from when they last ran it.

/**
 * @typedef {object} Facts What is known of one code cell.
 * @property {boolean} isOwn The learner added it.
 * @property {boolean} isStep
 * @property {string[]} sets Such as "game", "game.on_tick" or "move".
 * @property {number} ran When it last ran, on a count of runs, or 0 if it never has.
 * @property {number} first When it first ran.
 * @property {number} turn When it took its place in the latest game.
 */

/** Whether running `one` takes away something that `other` set. @type {(one: Facts, other: Facts) => boolean} */
const undoes = (one, other) => other.sets.some((name) => one.sets.includes(name) || one.sets.includes(name.split(".")[0]));
/** @type {(one: Facts, other: Facts) => boolean} */
const areLinked = (one, other) => undoes(one, other) || undoes(other, one);

/** The cells that make the latest game, in order. @type {<T extends Facts>(cells: T[]) => T[]} */
function latestOrder(cells) {
  const turns = new Map();
  for (const cell of cells.filter(({ ran, sets }) => ran && sets.length)) {
    const above = cell.isOwn ? [] : [...turns.keys()].filter((other) => !other.isOwn && areLinked(cell, other));
    turns.set(cell, Math.max(cell.turn, ...above.map((other) => turns.get(other))));
  }
  return [...turns.keys()].sort((a, b) => turns.get(a) - turns.get(b));
}

/** The cells to run again, to get the latest game back. @type {<T extends Facts>(cells: T[]) => T[]} */
export function undone(cells) {
  const order = latestOrder(cells);
  /** @type {typeof cells} */
  const again = [];
  order.forEach((cell, index) => {
    const earlier = order.slice(0, index).filter((other) => other.ran > cell.ran || again.includes(other));
    if (earlier.some((other) => undoes(other, cell))) again.push(cell);
  });
  return again;
}

/** The cell that has taken the game back to an earlier stage. @type {<T extends Facts>(cells: T[]) => T | undefined} */
export function stage(cells) {
  const missing = undone(cells);
  const linked = cells.filter((cell) => !cell.isOwn && !missing.includes(cell) && family(cells, cell).some((one) => missing.includes(one)));
  return linked.sort((a, b) => a.ran - b.ran).at(-1);
}

/** All cells that are linked to this one, through any others. @type {<T extends Facts>(cells: T[], cell: T) => T[]} */
function family(cells, cell) {
  const found = new Set([cell]);
  for (const one of found) cells.filter((other) => other.ran && areLinked(one, other)).forEach((other) => found.add(other));
  return cells.filter((one) => found.has(one));
}

/** The lesson's cells to run before this one, to give its whole stage. @type {<T extends Facts>(cells: T[], cell: T) => T[]} */
export function beforeStage(cells, cell) {
  if (cell.isOwn || cell.isStep) return [];
  const missing = undone(cells);
  const linked = family(cells, cell).filter((one) => !one.isOwn);
  const [above, below] = [linked.slice(0, linked.indexOf(cell)), linked.slice(linked.indexOf(cell) + 1)].map((some) => some.filter((one) => !one.isStep));
  const goesBack = below.some((one) => undoes(one, cell)) && below.some((one) => !missing.includes(one));
  return goesBack ? above : above.filter((one) => missing.includes(one));
}

/**
 * The lesson's cells to run after this one. A cell that no later one replaces is no earlier stage,
 * so if it makes the game anew, the hooks are put back.
 * @type {<T extends Facts>(cells: T[], cell: T) => T[]}
 */
export function afterStage(cells, cell) {
  const below = cells.slice(cells.indexOf(cell) + 1).filter((one) => one.ran && !one.isOwn);
  if (cell.isOwn || cell.isStep || below.some((one) => undoes(one, cell))) return [];
  const missing = undone(cells);
  const then = cells.map((one) => (one === cell ? { ...one, ran: Infinity } : one));
  return undone(then).filter((one) => !one.isOwn && !missing.includes(one));
}

/** Whether the game that plays now has gone on from this cell. @type {(cells: Facts[], cell: Facts) => boolean} */
export function isReplaced(cells, cell) {
  const [order, missing] = [latestOrder(cells), undone(cells)];
  return order.includes(cell) && order.slice(order.indexOf(cell) + 1).some((one) => undoes(one, cell) && !missing.includes(one));
}

/**
 * The cells that give yesterday's game, in the order in which they last ran. A cell may need one
 * above it that has run again since, so that one then runs twice.
 * @type {<T extends Facts>(cells: T[]) => T[]}
 */
export function replay(cells) {
  /** @type {typeof cells} */
  const order = [];
  for (const cell of cells.filter(({ ran }) => ran).sort((a, b) => a.ran - b.ran)) {
    const above = cells.slice(0, cells.indexOf(cell)).filter((one) => !order.includes(one));
    order.push(...above.filter((one) => !one.isOwn || (one.ran && one.first < cell.ran)), cell);
  }
  return order;
}

/**
 * When a cell that is replayed counts as having run. One that never has, such as one that an update
 * brought, is replayed ahead of the cells below it, and so counts from the earliest of those.
 * @type {(cells: Facts[], cell: Facts) => Pick<Facts, "ran" | "first" | "turn">}
 */
export function placeInReplay(cells, cell) {
  const from = cell.ran ? [cell] : cells.slice(cells.indexOf(cell)).filter(({ ran }) => ran);
  const earliest = (/** @type {"ran" | "first" | "turn"} */ key) => Math.min(...from.map((one) => one[key]));
  return { ran: earliest("ran"), first: earliest("first"), turn: earliest("turn") };
}
