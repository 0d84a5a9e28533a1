import assert from "node:assert/strict";
import { test } from "node:test";

import { arrange, trackFingers } from "../../gridkit/play/keypad.js";

test("the arrows make the cross, or else W, A, S and D do, unless they are for typing", () => {
  assert.deepEqual(arrange(["w", "right", "left"]), { cross: [["left", "left"], ["right", "right"]], rest: ["w"] });
  assert.deepEqual(arrange([..."adsw", "space"]).cross, [["a", "left"], ["w", "up"], ["s", "down"], ["d", "right"]]);
  assert.deepEqual(arrange([..."abcdefghijklmnopqrstuvwxyz"]).cross, []);
});

test("a key is down while any finger is on it", () => {
  /** @type {string[]} */
  const heard = [];
  const place = trackFingers((key) => heard.push(key), (key) => heard.push(`^${key}`));
  place(1, "left");
  place(1, "left");
  place(2, "up");
  place(1, "up");
  place(2);
  place(3);
  assert.deepEqual(heard, ["left", "up", "^left"]);
  place(1);
  assert.equal(heard.at(-1), "^up");
});
