// Asks the notebook's Python a question, which gridkit/workbench.py answers.

import { trLater } from "./language.js";

export const ANSWER = "application/vnd.gridkit.answer+json";

/**
 * Resolves to the answer, or rejects with a reason to give to `tr`. The question waits behind running cells.
 * @param {any} session The notebook's sessionContext.
 * @param {...any} question A name, and its arguments.
 */
export async function ask(session, ...question) {
  await session.ready;
  // JSON's escapes are Python's too, and nothing is left behind among the learner's names.
  const code = `__import__("gridkit.workbench").workbench.answer(${JSON.stringify(JSON.stringify(question))})`;
  const request = session.session.kernel.requestExecute({ code, silent: true, store_history: false, stop_on_error: false });
  /** @type {{refusal?: string, value?: any}} */
  let answer = { refusal: trLater("Python gave no answer. Reload the page, and try again.") };
  request.onIOPub = (/** @type {any} */ { content }) => {
    if (content.data?.[ANSWER]) answer = JSON.parse(content.data[ANSWER].text);
  };
  await request.done;
  if (answer.refusal) throw Error(answer.refusal);
  return answer.value;
}

/**
 * Has Python explain the errors of this lesson's cells, even before one of them imports `Lesson`.
 * Returns whether there was a Python to tell.
 * @param {any} session The notebook's sessionContext.
 */
export function explainErrors(session) {
  const code = '__import__("gridkit.coach.live.failed_cells").coach.live.failed_cells.watch()';
  const request = session.session?.kernel?.requestExecute({ code, silent: true, store_history: false, stop_on_error: false });
  request?.done.catch(() => {}); // Python may be restarted first
  return Boolean(request);
}
