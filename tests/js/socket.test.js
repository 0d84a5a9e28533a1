import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { connect } from "../../gridkit/share/socket.js";

test("a frame waits for its picture, and the answer waits for both", async () => {
  /** @type {unknown[]} */
  const seen = [];
  /** @type {any} */
  const socket = { send: (/** @type {string} */ text) => seen.push(text) };
  const connecting = connect(socket, async ([name], buffers) => {
    if (name === "picture") await setImmediate();
    seen.push(`${name} ${buffers.length}`);
  }, (reason) => seen.push(reason));
  socket.onopen();
  const answer = (await connecting)([["play"]]);
  for (const data of [new ArrayBuffer(1), '["picture"]', '["frame"]', '["wait", 0.5]']) socket.onmessage({ data });
  assert.equal(await answer, 0.5);
  socket.onclose({ reason: "Moved." });
  assert.deepEqual(seen, ['[["play"]]', "picture 1", "frame 0", "Moved."]);
});
