// A step's lines to put in order and indent: by dragging, by each line's buttons, or by arrow keys.

import { tr, trLater } from "../labextension/gridkit-workbench/language.js";

const MOVES = {
  ArrowUp: [-1, 0, "↑", trLater("Move up")],
  ArrowDown: [1, 0, "↓", trLater("Move down")],
  // Translators: It indents a line less. "Move in" indents it more.
  ArrowLeft: [0, -1, "←", trLater("Move out")],
  ArrowRight: [0, 1, "→", trLater("Move in")],
};
const LEVEL = 32; // pixels
const DEEPEST = 7;

function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.dataset.lmSuppressShortcuts = "";
  made.append(...children);
  return made;
}
const button = (label, className, onclick) => Object.assign(make("button", className, label), { type: "button", onclick });
const withCode = (text) => text.split("`").map((part, n) => (n % 2 ? make("code", "", part) : part));

function render({ model, el }) {
  const list = make("ol", "");
  const verdict = Object.assign(make("div", "gk-jumble-verdict"), { role: "status" });
  const voice = Object.assign(make("div", "gk-jumble-voice"), { role: "status" });
  const placed = () => [...list.children].map((row) => [Number(row.dataset.line), Number(row.dataset.level)]);

  function put(row, position, level) {
    const rows = [...list.children], now = rows.indexOf(row);
    position = Math.max(0, Math.min(rows.length - 1, position));
    // The others move, since a row that is taken out of the page loses the focus and the pointer.
    if (position < now) row.after(...rows.slice(position, now));
    if (position > now) row.before(...rows.slice(now + 1, position + 1));
    row.dataset.level = level = Math.max(1, Math.min(DEEPEST, level));
    row.firstChild.style.marginLeft = `${level * LEVEL}px`;
    return tr("Line {line} of {total}, indent {level}", { line: position + 1, total: rows.length, level });
  }

  function moved(words) {
    voice.textContent = words;
    verdict.replaceChildren();
    list.querySelector(".gk-at-fault")?.classList.remove("gk-at-fault");
    model.set("placed", placed());
    model.save_changes();
  }

  for (const [line, level] of model.get("placed")) {
    const row = Object.assign(make("li", "", make("code", "", model.get("lines")[line])), { tabIndex: 0 });
    const nudge = ([down, right]) => moved(put(row, [...list.children].indexOf(row) + down, Number(row.dataset.level) + right));
    for (const move of Object.values(MOVES)) {
      row.append(Object.assign(button(move[2], "", () => nudge(move)), { tabIndex: -1, ariaLabel: tr(move[3]) }));
    }
    row.onkeydown = (event) => {
      if (!MOVES[event.key]) return;
      event.preventDefault();
      event.stopPropagation();
      nudge(MOVES[event.key]);
    };
    row.onpointerdown = (down) => {
      if (down.target.closest("button")) return;
      row.setPointerCapture(down.pointerId);
      const from = Number(row.dataset.level);
      let words = "";
      row.onpointermove = ({ clientX, clientY }) => {
        const position = Math.floor(((clientY - list.getBoundingClientRect().top) / list.offsetHeight) * list.children.length);
        words = put(row, position, from + Math.round((clientX - down.clientX) / LEVEL));
      };
      row.onlostpointercapture = () => ((row.onpointermove = null), moved(words), row.focus());
    };
    row.dataset.line = line;
    list.append(row);
    put(row, Infinity, level);
  }

  model.on("msg:custom", ({ right, words, row, code }) => {
    list.children[row]?.classList.add("gk-at-fault");
    verdict.replaceChildren(right ? "✓ " : "✗ ", ...withCode(words));
    if (right && el.closest(".gk-lesson")) {
      const take = ({ target }) => {
        el.dispatchEvent(new CustomEvent("gk-take", { bubbles: true, detail: { step: model.get("step"), code } }));
        target.disabled = true;
      };
      verdict.append(" ", button(tr("Put it in my cell"), "gk-main", take));
    } else if (right) {
      verdict.append(" ", tr("Copy it into your cell, and run that."), make("pre", "", code));
    }
    verdict.scrollIntoView({ block: "nearest" });
  });
  el.append(make("div", "gk-jumble",
    make("strong", "", tr("Put these lines in order, and indent them.")),
    " ", tr("Drag a line up, down or sideways, or click it and use the arrow keys."),
    make("pre", "", model.get("top")), list,
    make("div", "gk-jumble-end", button(tr("Try this order"), "gk-main", () => model.send(placed())), verdict), voice));
}

export default { render };
