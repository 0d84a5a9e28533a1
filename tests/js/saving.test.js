import assert from "node:assert/strict";
import { test } from "node:test";

import { Drafts } from "../../gridkit/labextension/gridkit-workbench/drafts.js";
import { Saver } from "../../gridkit/labextension/gridkit-workbench/saving.js";
import { server, storage } from "./fakes.js";

const HOST = { isWanted: () => true, isBusy: () => false, beforeSave() {}, reread: (read) => read(), onChange() {} };

function begin(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  storage();
  const { contents, open, texts } = server("old");
  return { contents, texts, tab: () => new Saver(open(), contents, HOST) };
}

test("a stale tab keeps its own text as a copy, and an idle one just follows", async (t) => {
  const { texts, tab } = begin(t);
  const [busy, stale, idle] = [tab(), tab(), tab()];
  busy.context.type("an hour's work");
  stale.context.type("a word");
  for (const one of [busy, stale, idle]) await one.context.save();
  assert.deepEqual(texts(), { "a.ipynb": "an hour's work", "a.other-tab.ipynb": "a word" });
  assert.equal(idle.context.model.toJSON().cells[0].source, "an hour's work");
});

test("a failed save is tried again", async (t) => {
  const { contents, texts, tab } = begin(t);
  const saver = tab();
  saver.context.type("new");
  contents.isDown = true;
  await saver.save();
  assert.deepEqual([saver.hasFailed, saver.isSaved], [true, false]);
  contents.isDown = false;
  t.mock.timers.tick(5000);
  await new Promise(setImmediate);
  assert.deepEqual([saver.hasFailed, texts()], [false, { "a.ipynb": "new" }]);
});

test("a draft comes back, but never over a newer file", async (t) => {
  const { texts, tab } = begin(t);
  for (const text of ["first", "second"]) {
    const { context } = tab();
    context.type(text);
    new Drafts(context, "/").write();
  }
  await tab().recover();
  await tab().recover();
  assert.deepEqual(texts(), { "a.ipynb": "first", "a.other-tab.ipynb": "second" });
});
