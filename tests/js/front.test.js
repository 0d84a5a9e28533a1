import assert from "node:assert/strict";
import { test } from "node:test";

import { Drafts } from "../../gridkit/labextension/gridkit-workbench/drafts.js";
import { RECORD } from "../../gridkit/labextension/gridkit-workbench/format.js";
import { join, pack, seenIn, unpack } from "../../gridkit/labextension/gridkit-workbench/front/copies.js";
import { settingsFor } from "../../gridkit/labextension/gridkit-workbench/front/enter.js";
import { add, everyone, storeOf } from "../../gridkit/labextension/gridkit-workbench/front/learners.js";
import { addressOf } from "../../gridkit/labextension/gridkit-workbench/front/page.js";
import { lessonToOpen, progress } from "../../gridkit/labextension/gridkit-workbench/front/progress.js";
import { withDrafts } from "../../gridkit/labextension/gridkit-workbench/front/store.js";
import { server, storage } from "./fakes.js";

const at = (second) => new Date(second * 1000).toISOString();
const file = (content, second, path = "a.ipynb") => ({ path, name: path, type: "notebook", format: "json", last_modified: at(second), content });
const work = (...files) => ({ files, seen: {} });
const contents = ({ writes }) => Object.fromEntries(writes.map(({ path, content }) => [path, content]));

test("a file is replaced only by one that grew from it, whatever the clocks say", () => {
  const old = work(file("old", 9));
  const grown = { files: [file("grown", 1)], seen: seenIn(old) };
  assert.deepEqual(contents(join(old, grown)), { "a.ipynb": "grown" });
  assert.deepEqual(contents(join(grown, old)), {});
  assert.deepEqual(contents(join(work(), old)), { "a.ipynb": "old" });
});

test("if both have changed, both are kept and the later has the name", () => {
  const [early, late] = [work(file("early", 1), file("copy", 1, "a.other-computer.ipynb")), work(file("late", 2))];
  assert.deepEqual(contents(join(early, late)), { "a.ipynb": "late", "a.other-computer-2.ipynb": "early" });
  assert.deepEqual(contents(join(late, early)), { "a.other-computer-2.ipynb": "early", "a.other-computer.ipynb": "copy" });
});

test("no typing is lost in any order of working, taking copies and bringing them", () => {
  let seed = 1;
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (let round = 0; round < 200; round++) {
    const [computers, copies] = [[work(), work(), work()], []];
    const words = ({ files }) => new Set(files.flatMap(({ content }) => content));
    for (let turn = 0; turn < 30; turn++) {
      const [one, act] = [computers[random(3)], random(3)];
      const put = (made) => (one.files = [...one.files.filter(({ path }) => path !== made.path), made]);
      const before = words(one);
      if (act === 0) put(file([...(one.files.find(({ path }) => path === "a.ipynb")?.content ?? []), turn], random(1000) * 100 + turn));
      if (act === 1) copies.push({ files: one.files, seen: (one.seen = seenIn(one)) });
      if (act === 2 && copies.length) {
        const copy = copies[random(copies.length)];
        join(one, copy).writes.forEach(put);
        one.seen = seenIn({ files: [], seen: one.seen }, copy);
        words(copy).forEach((word) => before.add(word));
      }
      assert.deepEqual([...before].filter((word) => !words(one).has(word)), [], `round ${round}`);
    }
  }
});

test("anything but a whole copy is refused", () => {
  const text = pack({ id: "0123abcd", name: "Zoë", seen: {}, copiedAt: at(1) }, [file("x", 1)]);
  assert.deepEqual(unpack(text).files, [file("x", 1)]);
  for (const bad of ["", "null", "{}", text.slice(0, -9), text.replace('"path"', '"p"'), text.replace('"seen":{}', '"seen":{"a":1}')]) {
    assert.throws(() => unpack(bad), /not a whole copy/);
  }
  assert.throws(() => unpack('{"gridkitWork":2}'), /newer version/);
});

test("each name has its own store and drafts", () => {
  storage();
  const ada = add("Ada");
  const bo = add(" Bo ", ada.id);
  assert.throws(() => add("ADA "), /already/);
  assert.throws(() => add("  "), /Type your name/);
  assert.deepEqual(everyone().map(({ name }) => name), ["Ada", "Bo"]);
  assert.notEqual(settingsFor(ada).contentsStorageName, settingsFor(bo).contentsStorageName);
  const context = server("old").open();
  context.type("unsaved");
  new Drafts(context, storeOf(ada)).write();
  assert.equal(withDrafts([], storeOf(ada))[0].content.cells[0].source, "unsaved");
  assert.deepEqual(withDrafts([file("newer", 5)], storeOf(ada)), [file("newer", 5)]);
  assert.deepEqual(withDrafts([], storeOf(bo)), []);
});

test("Continue opens the lesson that was saved last, or the next if that is done", () => {
  const outputs = (result) => [{ text: "printed" }, { data: { [RECORD]: { step: "go", result, at: 1 } } }];
  const lesson = (result) => ({ cells: [{ id: "step-go", cell_type: "code", metadata: { gridkit: { role: "step", step: "go" } }, outputs: outputs(result) }] });
  assert.deepEqual(progress(file(lesson("passed"), 1)), { steps: 1, passed: 1, isDone: true });
  assert.equal(progress(file("damaged", 1)).steps, 0);
  const next = (...files) => lessonToOpen(["a", "b", "c"], files);
  assert.equal(next(), "a");
  assert.equal(next(file(lesson("not_right"), 2, "b"), file(lesson("not_right"), 1, "c")), "b");
  assert.equal(next(file(lesson("borrowed"), 2, "b")), "c");
  assert.equal(addressOf("a&b.ipynb"), "lab/index.html?path=a%26b.ipynb");
});
