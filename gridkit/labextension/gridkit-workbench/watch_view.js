// The Watch view: a run of the learner's function, a line at a time, forward and back.
// coach/live/watch.py makes the run. The panel shows this, and so does lesson.watch, as a widget.

import { button, element } from "./dom.js";
import { tr, trCount, trIn } from "./language.js";

/** @typedef {[name: string, text: string, cells: any[][] | null]} Value */
/** @typedef {{event: string, line: number, calls: string[], values: Value[], result: string, board: string}} Moment */
/**
 * @typedef {object} Run
 * @property {string} story
 * @property {[number, string][]} lines
 * @property {Moment[]} moments
 * @property {number} skipped Moments that are left out before the last.
 * @property {{words?: string, got?: string, wanted: string}} ending
 */

/** The values that the same call of the function had one moment earlier. @type {(run: Run, at: number) => Value[] | undefined} */
export function valuesBefore({ moments }, at) {
  const depth = moments[at].calls.length;
  const before = moments.slice(0, at).reverse().find(({ calls }) => calls.length <= depth);
  return before?.calls.length === depth && before.event !== "return" ? before.values : undefined;
}

/** Says what happens at this moment. @type {(run: Run, at: number) => string} */
export function caption(run, at) {
  const { event, line, calls, result } = run.moments[at];
  const [number, name] = [run.lines[line][0], calls.at(-1)];
  if (event === "exception") return tr("Python stops on line {number}.", { number });
  if (event === "return") return tr("{name} gives back {result}.", { name, result });
  return valuesBefore(run, at) ? tr("Line {number} runs next.", { number }) : tr("{name} is called.", { name });
}

/** @type {(cells: any[][], before?: any[][] | null) => HTMLElement} */
function grid(cells, before) {
  const rows = cells.map((row, y) => element("tr", "", element("th", "", String(y)), ...row.map((value, x) => {
    const look = `${value ? "gk-filled" : ""} ${before && before[y]?.[x] !== value ? "gk-changed" : ""}`;
    return element("td", look, typeof value === "boolean" ? (value ? "T" : "F") : String(value));
  })));
  const top = element("tr", "", element("th", "", "y\\x"), ...cells[0].map((_, x) => element("th", "", String(x))));
  return element("table", "gk-watch-grid", top, ...rows);
}

/** @type {(run: Run, at: number) => HTMLElement[]} */
function variables(run, at) {
  const before = valuesBefore(run, at);
  return run.moments[at].values.map(([name, text, cells]) => {
    const old = before?.find((one) => one[0] === name);
    const isChanged = Boolean(before) && old?.[1] !== text;
    const was = isChanged && !cells ? [element("small", "", ` (${old ? tr("was {value}", { value: old[1] }) : trIn("variable", "new")})`)] : [];
    return element("div", isChanged && !cells ? "gk-changed" : "", element("b", "", name), " = ", cells ? grid(cells, old?.[2]) : text, ...was);
  });
}

/** @type {(run: Run) => HTMLElement} */
function ending({ ending: { words, got, wanted }, skipped }) {
  const column = (/** @type {string} */ title, /** @type {string} */ text) => element("div", "", element("b", "", title), element("pre", "", text));
  const gap = skipped ? [element("p", "", trCount("The run is long, so {count} step before its end is left out.", "The run is long, so {count} steps before its end are left out.", skipped))] : [];
  return element("div", "gk-watch-end", ...gap, words ? element("p", "", words) : column(tr("Yours"), got ?? ""), column(tr("Expected"), wanted));
}

/** Returns the view. Its slider takes the arrow keys. @type {(run: Run) => HTMLElement} */
export function watchView(run) {
  const last = run.moments.length - 1;
  if (last < 0) return element("div", "gk-watch", ending(run));
  const lines = run.lines.map(([number, code]) => element("div", "", element("span", "", String(number)), code));
  const [code, said, state, board] = [element("pre", "gk-watch-code", ...lines), element("p", ""), element("div", "gk-watch-values"), element("div", "gk-watch-board")];
  const slider = Object.assign(element("input", ""), { type: "range", max: last, value: 0, ariaLabel: tr("The step of the run") });
  slider.dataset.lmSuppressShortcuts = "";
  said.role = "status";
  const show = (/** @type {number} */ wanted) => {
    const at = (slider.value = Math.max(0, Math.min(last, wanted)));
    const { line, calls } = run.moments[at];
    lines.forEach((node, index) => (node.className = index === line ? "gk-now" : ""));
    code.scrollTop = lines[line].offsetTop - code.clientHeight / 2;
    const place = tr("{number} of {total}", { number: at + 1, total: last + 1 });
    said.textContent = `${place}: ${caption(run, at)}${calls.length > 1 ? ` (${calls.slice(-4).join(" → ")})` : ""}`;
    state.replaceChildren(...(at === last ? [ending(run)] : []), ...variables(run, at));
    // gridkit drew this picture, so it holds no text of the learner's.
    board.innerHTML = run.moments.slice(0, at + 1).reverse().find((one) => one.board)?.board ?? "";
  };
  slider.oninput = () => show(Number(slider.value));
  const move = (/** @type {string} */ label, /** @type {number} */ by) => button(label, "", () => show(Number(slider.value) + by));
  show(0);
  return element("div", "gk-watch", element("p", "", tr("The check tried this: {story}", { story: run.story })), code,
    element("div", "gk-watch-keys", move(tr("← Back"), -1), move(tr("Next →"), 1), slider, move(trIn("button", "End"), Infinity)), said,
    element("div", "gk-watch-state", state, board));
}

export default {
  /** @param {{model: any, el: HTMLElement}} widget */
  render: ({ model, el }) => el.append(watchView(JSON.parse(model.get("run")))),
};
