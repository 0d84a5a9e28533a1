import assert from "node:assert/strict";
import { test } from "node:test";

import { afterStage, beforeStage, isReplaced, replay, stage, undone } from "../../gridkit/labextension/gridkit-workbench/order.js";

function lesson() {
  const sets = { make: ["game"], crawl: ["game.on_tick"], steer: ["game.on_key"], hunt: ["hunt"], eat: ["game.on_tick"], mine: ["game.on_tick"] };
  const cells = Object.entries(sets).map(([id, sets], at) => ({ id, sets, isOwn: id === "mine", isStep: false, ran: at + 1, first: at + 1, turn: at + 1 }));
  const run = (...some) => some.forEach((one) => (one.ran = Math.max(...cells.map(({ ran }) => ran)) + 1));
  return { cells, run, ...Object.fromEntries(cells.map((one) => [one.id, one])) };
}

test("an earlier stage is made whole, and the latest comes back with the learner's rule", () => {
  const { cells, run, make, crawl, steer, eat, mine } = lesson();
  assert.deepEqual([undone(cells), beforeStage(cells, crawl), afterStage(cells, crawl)], [[], [make], []]);
  assert.ok(isReplaced(cells, crawl));
  run(make, crawl);
  assert.deepEqual([stage(cells), undone(cells), beforeStage(cells, crawl)], [crawl, [steer, eat, mine], []]);
  assert.ok(!isReplaced(cells, crawl));
  run(...undone(cells));
  assert.deepEqual(undone(cells), []);
});

test("a cell that nothing replaces is part of the latest game, and never runs the learner's cells", () => {
  const { cells, make, crawl, steer, eat } = lesson();
  assert.deepEqual([beforeStage(cells, steer), afterStage(cells, steer)], [[], []]);
  assert.deepEqual(afterStage(cells, make), [crawl, steer, eat]);
});

test("a replay keeps the order of the last runs", () => {
  const { cells, run, make, crawl, steer, hunt, eat, mine } = lesson();
  run(steer);
  assert.deepEqual(replay(cells), [make, crawl, steer, hunt, eat, mine, steer]);
});
