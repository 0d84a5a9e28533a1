// gridkit/teacher/report/web/page.js and gridkit/teacher/report/web/worker.js need a browser, so
// tests/browser/test_report_page.py runs them. These are the parts that need none.

import assert from "node:assert/strict";
import { test } from "node:test";

import { found } from "../../gridkit/labextension/gridkit-workbench/found.js";
import { filesIn, joined } from "../../gridkit/teacher/report/web/dropped.js";

test("a namesake is kept, and the same file is not added twice", () => {
  const file = (size) => ({ name: "a.b/x.ipynb", data: { size, lastModified: 1 } });
  assert.deepEqual(joined([file(1)], [file(1), file(2), file(2)]).map(({ name }) => name), ["a.b/x.ipynb", "a.b/x (2).ipynb"]);
});

test("a folder is read to its end", async () => {
  const file = (name) => ({ isFile: true, fullPath: `/in/${name}`, file: (done) => done(name) });
  const batches = [[file("a")], [file("b")], []];
  const folder = { createReader: () => ({ readEntries: (done) => done(batches.shift()) }) };
  assert.deepEqual((await filesIn(folder)).map(({ name }) => name), ["in/a", "in/b"]);
});

test("a sitting notes only the steps that have changed since the last", () => {
  const cells = ["a", "b"].map((step) => ({ source: "é = 1", metadata: { gridkit: { step, hints: 2 } } }));
  const first = found({ cells, metadata: {} });
  assert.deepEqual([first.steps.a.text, first.steps.a.hints], [324193595, 2]);
  cells[1].metadata.gridkit.tried = ["x"];
  assert.deepEqual(Object.keys(found({ cells, metadata: { gridkit: { found: [first] } } }).steps), ["b"]);
});
