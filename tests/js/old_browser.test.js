import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const script = readFileSync(new URL("../../gridkit/share/old_browser.js", import.meta.url), "utf8");

/** @param {object} lacking What differs from a new browser. */
function verdict(lacking) {
  const body = { className: "" };
  runInNewContext(script, { document: { body }, HTMLDialogElement() {}, CSS: { supports: () => true }, ...lacking });
  return body.className;
}

test("a browser that lacks any one thing is too old", () => {
  assert.equal(verdict({}), "loading");
  for (const name of ["WebAssembly", "HTMLDialogElement", "CSS"]) assert.equal(verdict({ [name]: undefined }), "too-old");
  assert.equal(verdict({ CSS: { supports: () => false } }), "too-old");
});
