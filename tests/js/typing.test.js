import assert from "node:assert/strict";
import { test } from "node:test";

import { largeTextButton } from "../../gridkit/labextension/gridkit-workbench/reading.js";
import { clickKeys } from "../../gridkit/play/keyboard.js";
import { followMusic } from "../../gridkit/play/music.js";
import { characters } from "../../gridkit/play/typing.js";
import { page } from "./fakes.js";

test("an accent is joined to its letter, and an emoji stays whole", () => {
  assert.deepEqual(characters("n\u0303\tЖ😀"), ["ñ", "Ж", "😀"]);
});

test("a key that the game uses does not click", () => {
  assert.deepEqual(clickKeys({ used: [] }), { enter: "left", f: "right" });
  assert.deepEqual(clickKeys({ used: ["enter", "f"] }), { space: "left", g: "right" });
  assert.deepEqual(clickKeys({ used: ["enter"], text: true }), {});
});

test("paused music goes on from where it stopped, and new music from its start", () => {
  const log = [];
  let time = 0;
  const hear = followMusic((music, from) => (log.push(`${music} ${from}`), () => log.push("stop")), () => time);
  for (const step of [[["C4"], true], [["C4"], true], [["C4"], false], [["C4"], true], ["song", true], [null, true]]) {
    hear(...step);
    time += 1;
  }
  assert.deepEqual(log, ["C4 0", "stop", "C4 2", "stop", "song 0", "stop"]);
});

test("larger text is remembered, and every panel's button shows it", () => {
  page();
  const kept = new Map([["gridkit:large-text", "true"]]), classes = {};
  globalThis.localStorage = { getItem: (key) => kept.get(key), setItem: (key, value) => kept.set(key, value) };
  globalThis.document.body = { classList: { toggle: (name, isOn) => (classes[name] = isOn) } };
  const [one, other] = [largeTextButton(), largeTextButton()];
  assert.deepEqual([classes["gk-large-text"], one.ariaPressed], [true, "true"]);
  one.onclick();
  assert.deepEqual([classes["gk-large-text"], other.ariaPressed, ...kept.values()], [false, "false", "false"]);
});
