import assert from "node:assert/strict";
import { test } from "node:test";

import { codeView } from "../../gridkit/labextension/gridkit-workbench/code_view.js";
import { boardKeys } from "../../gridkit/labextension/gridkit-workbench/focus.js";
import { notice } from "../../gridkit/labextension/gridkit-workbench/notice.js";
import { versionsView } from "../../gridkit/labextension/gridkit-workbench/versions_view.js";
import { cell, page, step } from "./fakes.js";

const flat = page();

test("the Code view marks what is borrowed, edited or deleted", () => {
  const parts = [{ text: "a", name: "a", cell: "here", borrowed: true }, { text: "b", cell: "gone" }];
  const shown = flat(codeView(parts, (id) => (id === "here" ? { isEdited: true, go() {} } : undefined)));
  for (const words of ["borrowed", "edited, not yet run", "its cell is deleted", "Go to its cell"]) assert.ok(shown.includes(words), words);
});

test("each version but the present one can be restored, the newest first", () => {
  const restored = [];
  const versions = ["a", "b", "c"].map((code, at) => ({ code, at }));
  const shown = flat(versionsView({ title: "", text: "b", versions }, [], { restore: (code) => restored.push(code) }));
  shown.forEach((node) => node.onclick?.());
  assert.deepEqual(restored, ["c", "a"]);
});

test("unsaved work is told before a deleted cell, and that before an earlier stage", () => {
  const cells = [cell({ cell_type: "markdown", source: "### Move" }), step("a")];
  const deleted = [{ id: "x", metadata: { gridkit: { title: "Eat" } } }];
  const bench = { runner: { cells, earlierStage: cells[1] }, saver: { hasFailed: true }, history: { deleted }, putOff: new Set(), newer: { offer() {} } };
  assert.match(notice(bench).words, /not being saved/);
  bench.saver.hasFailed = false;
  assert.match(notice(bench).words, /“Eat” was deleted/);
  notice(bench).putOff();
  assert.match(notice(bench).words, /earlier stage .* “Move”/);
});

test("F2 goes to the board, and back into the editor", async () => {
  const focused = [];
  const notebook = { mode: "edit", scrollToItem: async () => {}, activeCell: { node: { focus: () => focused.push("cell") } } };
  const keys = boardKeys(notebook, () => ({ focus: () => (focused.push("board"), (notebook.mode = "command")) }));
  for (const isAtGame of [false, true]) keys({ key: "F2", target: { closest: () => isAtGame }, preventDefault() {}, stopImmediatePropagation() {} });
  await Promise.resolve();
  assert.deepEqual([focused, notebook.mode], [["board", "cell"], "edit"]);
});

test("Esc on the board opens no cell that the learner has left or rendered", async () => {
  const cell = () => ({ node: { focus() {} } });
  for (const run of [(notebook) => (notebook.activeCell = cell()), (notebook) => (notebook.activeCell.rendered = true)]) {
    const notebook = { mode: "edit", scrollToItem: async () => {}, activeCell: cell() };
    const keys = boardKeys(notebook, () => null);
    const press = (key, isAtGame) => keys({ key, target: { closest: () => isAtGame }, preventDefault() {}, stopImmediatePropagation() {} });
    press("Enter", false);
    run(notebook);
    notebook.mode = "command";
    press("Escape", true);
    await Promise.resolve();
    assert.equal(notebook.mode, "command");
  }
});
