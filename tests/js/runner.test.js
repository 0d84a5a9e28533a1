import assert from "node:assert/strict";
import { test } from "node:test";

import { Runner } from "../../gridkit/labextension/gridkit-workbench/runner.js";
import { cell, step } from "./fakes.js";

test("a run takes the lesson's cells above it first, and only Continue takes the learner's", async () => {
  const own = cell({ id: "own" });
  own.model.executionCount = 2;
  const cells = [cell({ id: "start", metadata: { gridkit: { role: "start" } } }), own, step("a", "passed")];
  const sent = [];
  const execute = async ({ model }) => sent.push(model.id);
  const runner = new Runner({ cells: () => cells, execute, ask: async () => ({}), ready: async () => {}, onRan() {}, onChange() {} });
  await runner.run(cells[2]);
  assert.deepEqual([sent, runner.isAsleep], [["start", "step-a"], true]);
  await runner.resume();
  assert.deepEqual([sent.includes("own"), runner.isAsleep, runner.isBusy], [true, false, false]);
});

test("a cell that an update brought keeps its place, on that day and the next", async () => {
  const given = (id, marks) => cell({ id, metadata: { gridkit: { role: "given", ...marks } } });
  const own = cell({ id: "own", metadata: { gridkit: { ran: 9, first: 9, turn: 9 } } });
  const cells = [given("game"), given("draw", { ran: 4, first: 4, turn: 4 }), own];
  const sets = { game: ["game"], draw: ["game.on_draw"], own: ["game.on_draw"] };
  for (const day of [1, 2]) {
    const sent = [];
    const execute = async ({ model }) => sent.push(model.id);
    const runner = new Runner({ cells: () => cells, execute, ask: async () => sets, ready: async () => {}, onRan() {}, onChange() {} });
    await runner.resume();
    assert.deepEqual([day, sent, runner.earlierStage], [day, ["game", "draw", "own"], false]);
  }
});
