import assert from "node:assert/strict";
import { test } from "node:test";

import { readFileSync } from "node:fs";

import { FORMAT, GAME, RECORD, lessonsOwn, nextStep, steps } from "../../gridkit/labextension/gridkit-workbench/format.js";
import { cell, step } from "./fakes.js";

test("the names are the schema's", () => {
  const parts = JSON.parse(readFileSync(new URL("../../gridkit/notebooks/schema.json", import.meta.url), "utf8")).$defs;
  assert.deepEqual([FORMAT, RECORD, GAME], [parts.notebook.properties.format.maximum, parts.check["x-type"], parts["hand-in"]["x-type"]]);
});

test("the next step is the first that needs work, and no optional one that is not begun", () => {
  assert.equal(nextStep([step("a", "passed"), step("b", "not_right"), step("c", "passed"), step("d")]).name, "b");
  assert.equal(nextStep([step("a", "borrowed"), step("b", null, { optional: true }), step("c")]).name, "c");
  assert.equal(nextStep([step("a", "passed"), step("b", null, { kind: "further" })]), undefined);
});

test("a pasted copy is the learner's own, unless the lesson's cell was cut", () => {
  const [own, pasted] = [step("a"), cell({ id: "0123456789ab", metadata: step("a").model.metadata })];
  assert.deepEqual(steps([pasted, own]).map((one) => one.cell), [own]);
  assert.ok(lessonsOwn([pasted])(pasted));
});
