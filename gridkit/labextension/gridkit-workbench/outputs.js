// Puts buttons on a lesson's outputs. They are never saved, so a copy opened elsewhere has no dead ones.

import { button, element, print } from "./dom.js";
import { GAME, RECORD, WIDGET, hasBoard, isDone, marks, outputs } from "./format.js";
import { tr } from "./language.js";
import { SAVED } from "./notice.js";
import { ask } from "./python.js";
import { download } from "./saving.js";

export function decorate(bench, cell) {
  const isAsleep = !bench.runner.isAwake(cell);
  cell.node.classList.toggle("gk-asleep", isAsleep);
  cell.node.classList.toggle("gk-beside", Boolean(marks(cell).beside));
  const last = outputs(cell).findLastIndex((output) => output.data[WIDGET]);
  outputs(cell).forEach((output, index) => {
    const node = cell.outputArea?.widgets[index]?.node;
    if (!node) return;
    const record = output.data[RECORD];
    const card = node.querySelector(".gk-card");
    node.classList.toggle("gk-widget", Boolean(output.data[WIDGET]));
    node.classList.toggle("gk-error", output.type === "error");
    node.classList.toggle("gk-checked", Boolean(record));
    if (record && card && !card.querySelector(".gk-buttons-of-card")) {
      card.firstElementChild.after(helpButtons(bench, cell, record));
      if (!isDone(record)) card.append(element("div", "gk-is-saved", tr(SAVED)));
    } else if (output.data[GAME] && card && !card.querySelector(".gk-buttons-of-card")) {
      card.firstElementChild.after(row(button(tr("Download my notebook"), "", () => bench.download())));
    } else if (card?.closest(".gk-progress") && !card.querySelector(".gk-buttons-of-card")) {
      const printable = card.cloneNode(true);
      printable.querySelector(".gk-actions")?.remove();
      card.append(row(
        button(tr("Print this record"), "", () => print(printable)),
        button(tr("Download my notebook"), "", () => bench.download()),
        button(tr("Download for handing out"), "", () => handOut(bench), tr("For teachers: a copy with no name, results, tries, help or earlier versions. The cells' code stays as it is.")),
      ));
    }
    if (index === last && !node.querySelector(".gk-board-line")) node.append(boardLine(bench, cell));
  });
}

async function handOut({ panel, speaker }) {
  try {
    const clean = await ask(panel.sessionContext, "hand_out", panel.model.toJSON());
    download({ model: { toJSON: () => clean }, path: panel.context.path });
  } catch (error) {
    speaker.speak();
    alert(`${tr("No copy was made.")} ${tr(error.message)}`);
  }
}

const row = (...buttons) => element("div", "gk-buttons-of-card", ...buttons);

function boardLine(bench, cell) {
  return element("div", "gk-board-line",
    button(tr("Continue where I left off"), "gk-main gk-continue", () => bench.resume()),
    ...(marks(cell).beside && hasBoard(cell) ? [button(tr("Show this on the right →"), "gk-show", () => bench.showBeside(cell))] : []),
  );
}

function helpButtons(bench, cell, record) {
  const { step, hints = 0, hint_count: count = 3, answer } = record;
  const take = ({ target }) => bench.putAnswer({ step, code: target.closest(".gk-card").querySelector("pre").textContent }, true);
  if (record.result === "borrowed") return row(button(tr("Put it in my cell"), "", take, tr("Then you can change it. Your own code stays in Earlier versions.")));
  if (isDone(record)) return row();
  const ask = (label, name, title, changes) =>
    button(label, `gk-ask-${name}`, () => bench.ask(step, cell, name, changes), title);
  const hint = hints ? tr("Hint {number} of {count}", { number: hints + 1, count }) : tr("Hint");
  const made = row(
    ...(record.result === "not_right" && record.mistake !== "syntax" ? [button(tr("Watch it run"), "", () => bench.watch(record, cell), tr("See your function run, a line at a time"))] : []),
    ...(hints < count ? [ask(hint, "hint", tr("A nudge. Each one says more."), () => ({ hints: hints + 1 }))] : []),
    ask(tr("Jumble"), "jumble", tr("Get the answer's lines, to put in order"), () => ({ jumble: "open" })),
    ...(answer ? [] : [ask(tr("Show answer"), "answer", tr("See one way to write it"), () => ({ answer: true }))]),
    ask(tr("Borrow"), "borrow", tr("Let your game use the worked answer for now. Your code stays as it is."),
      (code) => ({ borrowed: code })),
  );
  made.setAttribute("role", "group");
  made.setAttribute("aria-label", tr("Help with {step}", { step }));
  return made;
}
