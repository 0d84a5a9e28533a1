import assert from "node:assert/strict";
import { test } from "node:test";

import { caption, valuesBefore } from "../../gridkit/labextension/gridkit-workbench/watch_view.js";

test("a change is held against the same call, past any helper that ran in between", () => {
  const moment = (event, calls, n) => ({ event, calls, line: 0, values: [["n", n]], result: "7" });
  const run = { lines: [[3, ""]], moments: [moment("line", ["f"], "1"), moment("line", ["f", "g"], "9"), moment("return", ["f", "g"], "9"), moment("line", ["f"], "2")] };
  assert.deepEqual([valuesBefore(run, 1), valuesBefore(run, 3)], [undefined, [["n", "1"]]]);
  assert.deepEqual([1, 2, 3].map((at) => caption(run, at)), ["g is called.", "g gives back 7.", "Line 3 runs next."]);
});
