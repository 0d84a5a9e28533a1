import assert from "node:assert/strict";
import { test } from "node:test";

import { MOST_CHARACTERS, MOST_RUNS, lastRun, onlyAdds, tooMany, withVersion } from "../../gridkit/labextension/gridkit-workbench/versions.js";

test("old runs go, but never the first text or the last that passed", () => {
  let versions = [{ code: "starter", at: 0 }];
  for (let at = 1; at < 60; at++) versions = withVersion(versions, { code: `v${at}`, at, count: at, result: at < 3 ? "passed" : "not_right" });
  assert.deepEqual([versions.length, ...versions.slice(0, 3).map(({ code }) => code)], [MOST_RUNS + 1, "starter", "v2", "v41"]);
  assert.deepEqual([lastRun(versions, 59), lastRun(versions, null)], ["v59", undefined]);
});

test("a large notebook loses its oldest versions first", () => {
  const list = [1, 2, 3, 4, 5].map((at) => ({ code: "x".repeat(MOST_CHARACTERS / 4), at }));
  assert.deepEqual(tooMany([list]), [list[1]]);
});

test("typing loses nothing, and deleting does", () => {
  assert.deepEqual([onlyAdds("ac", "abc"), onlyAdds("aa", "a"), onlyAdds("abc", "abd")], [true, false, false]);
});
