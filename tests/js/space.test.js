import assert from "node:assert/strict";
import { test } from "node:test";

import { SpaceKey } from "../../gridkit/share/space.js";

test("the press that starts a game is no move, however long it is held", () => {
  const space = new SpaceKey();
  space.setMode("waiting", 0);
  assert.equal(space.press(false, 1), "play");
  space.setMode("playing", 2);
  assert.equal(space.press(true, 500), "nothing");
  assert.equal(space.press(false, 600), "game");
  assert.equal(space.press(true, 1100), "game");
});

test("neither a held nor a mashed Space skips the ending", () => {
  const space = new SpaceKey();
  space.setMode("ended", 1000);
  for (let now = 1100; now < 4000; now += 200) assert.equal(space.press(false, now), "nothing");
  assert.equal(space.press(true, 6000), "nothing");
  space.setMode("ended", 6900);
  assert.equal(space.press(false, 7000), "again");
});
