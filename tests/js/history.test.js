import assert from "node:assert/strict";
import { test } from "node:test";

import { marks, source } from "../../gridkit/labextension/gridkit-workbench/format.js";
import { History } from "../../gridkit/labextension/gridkit-workbench/history.js";
import { panel, step } from "./fakes.js";

test("deleted cells come back in their places with their last code, in any order", () => {
  const cells = [step("a"), step("b"), step("c"), step("d")];
  const history = new History(panel(cells));
  cells[2].model.sharedModel.setSource("mine");
  history.track();
  cells.splice(1, 2);
  history.track();
  [...history.deleted].reverse().forEach((one) => history.bringBack(one));
  assert.deepEqual([cells.map((one) => marks(one).step).join(""), source(cells[2]), history.deleted], ["abcd", "mine", []]);
});

test("a restore can be undone", () => {
  const cells = [step("a")];
  const history = new History(panel(cells));
  cells[0].model.sharedModel.setSource("typed");
  history.replace(cells[0], "pass");
  assert.deepEqual(marks(cells[0]).versions.map(({ code }) => code), ["pass", "typed"]);
});
