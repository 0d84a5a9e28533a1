// Puts buttons on a lesson's outputs. They are never saved, so a copy opened elsewhere has no dead ones.

import { button, element, print } from "./dom.js";
import { GAME, RECORD, WIDGET, hasBoard, isDone, marks, outputs } from "./format.js";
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
      if (!isDone(record)) card.append(element("div", "gk-is-saved", SAVED));
    } else if (output.data[GAME] && card && !card.querySelector(".gk-buttons-of-card")) {
      card.firstElementChild.after(row(button("Download my notebook", "", () => bench.download())));
    } else if (card?.closest(".gk-progress") && !card.querySelector(".gk-buttons-of-card")) {
      const printable = card.cloneNode(true);
      printable.querySelector(".gk-actions")?.remove();
      card.append(row(
        button("Print this record", "", () => print(printable)),
        button("Download my notebook", "", () => bench.download()),
        button("Download for handing out", "", () => handOut(bench), "For teachers: a copy with no name, results, tries, help or earlier versions. The cells' code stays as it is."),
      ));
    }
    if (index === last && !node.querySelector(".gk-board-line")) node.append(boardLine(bench, cell));
  });
}

async function handOut({ panel }) {
  try {
    const clean = await ask(panel.sessionContext, "hand_out", panel.model.toJSON());
    download({ model: { toJSON: () => clean }, path: panel.context.path });
  } catch (error) {
    alert(`No copy was made. ${error.message}`);
  }
}

const row = (...buttons) => element("div", "gk-buttons-of-card", ...buttons);

function boardLine(bench, cell) {
  return element("div", "gk-board-line",
    button("Continue where I left off", "gk-main gk-continue", () => bench.resume()),
    ...(marks(cell).beside && hasBoard(cell) ? [button("Show this on the right →", "gk-show", () => bench.showBeside(cell))] : []),
  );
}

function helpButtons(bench, cell, record) {
  const { step, hints = 0, hint_count: count = 3, answer } = record;
  const take = ({ target }) => bench.putAnswer({ step, code: target.closest(".gk-card").querySelector("pre").textContent }, true);
  if (record.result === "borrowed") return row(button("Put it in my cell", "", take, "Then you can change it. Your own code stays in Earlier versions."));
  if (isDone(record)) return row();
  const ask = (label, name, title, changes) =>
    button(label, `gk-ask-${name}`, () => bench.ask(step, cell, name, changes), title);
  const hint = hints ? `Hint ${hints + 1} of ${count}` : "Hint";
  const made = row(
    ...(record.result === "not_right" && record.mistake !== "syntax" ? [button("Watch it run", "", () => bench.watch(record, cell), "See your function run, a line at a time")] : []),
    ...(hints < count ? [ask(hint, "hint", "A nudge. Each one says more.", () => ({ hints: hints + 1 }))] : []),
    ask("Jumble", "jumble", "Get the answer's lines, to put in order", () => ({ jumble: "open" })),
    ...(answer ? [] : [ask("Show answer", "answer", "See one way to write it", () => ({ answer: true }))]),
    ask("Borrow", "borrow", "Let your game use the worked answer for now. Your code stays as it is.",
      (code) => ({ borrowed: code })),
  );
  made.setAttribute("role", "group");
  made.setAttribute("aria-label", `Help with ${step}`);
  return made;
}
