import assert from "node:assert/strict";
import { test } from "node:test";

import { makeClock } from "../../gridkit/share/clock.js";

test("messages that come while Python is busy go together, in order", async () => {
  /** @type {unknown[][]} */
  const asked = [];
  const send = makeClock(async (messages) => (asked.push(messages), -1));
  await Promise.all([send("a"), send("b"), send("c")]);
  assert.deepEqual(asked, [["a"], ["b", "c"]]);
});

test("it asks again when a tick is due, and goes on after a failure", async () => {
  let count = 0;
  await new Promise((done) => {
    const send = makeClock(() => {
      if (++count === 1) throw Error("failed");
      if (count === 3) done(null);
      return count === 2 ? 0.021 : -1;
    });
    send().catch(() => send());
  });
  assert.equal(count, 3);
});

test("near a tick, a key goes with that tick", async () => {
  const [asked, refreshes] = [[], []];
  globalThis.requestAnimationFrame = (then) => refreshes.push(then);
  const send = makeClock((messages) => (asked.push(messages) < 2 ? 0.01 : -1));
  await send();
  await send("key");
  assert.deepEqual(asked, [[]]);
  refreshes.pop()();
  assert.deepEqual(asked, [[], ["key"]]);
});
