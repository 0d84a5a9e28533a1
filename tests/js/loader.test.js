import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "../../gridkit/play/loader.js";

/** @param {string} text Node imports no blob: address. */
const dataAddress = (text) => `data:text/javascript;base64,${Buffer.from(text).toString("base64")}`;

test("a module that two others import is loaded once", async () => {
  const main = await load([
    ["list.js", "export const list = [];"],
    ["add.js", 'import { list } from "module:list.js"; list.push("ж");'],
    ["main.js", 'import "module:add.js"; import { list } from "module:list.js"; export default list;'],
  ], dataAddress);
  assert.deepEqual(main.default, ["ж"]);
});
