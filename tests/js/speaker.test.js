import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

import { linkedHeading, marks, setMarks } from "../../gridkit/labextension/gridkit-workbench/format.js";
import { tr } from "../../gridkit/labextension/gridkit-workbench/language.js";
import { Speaker } from "../../gridkit/labextension/gridkit-workbench/speaker.js";
import { cell, panel } from "./fakes.js";

const fetched = [];
globalThis.fetch = async ({ pathname }) => {
  fetched.push(pathname.split("/").at(-1));
  return { ok: pathname.endsWith("/es.json"), json: async () => ({ language: "es", forms: "", messages: { Hint: "Pista" } }) };
};

async function speaker(language, host = "en") {
  const made = new Speaker(panel([]), host, () => {});
  setMarks(made.panel, { language });
  made.speak();
  await settled();
  return made;
}

test("each notebook speaks its own language, or else the host's, and English needs no file", async () => {
  const all = [await speaker("en", "es"), await speaker(undefined)];
  assert.deepEqual(fetched, []);
  all.push(await speaker("es"), await speaker(undefined, "es"), await speaker("xx"));
  assert.deepEqual(all.map((one) => one.speak() && tr("Hint")), ["Hint", "Hint", "Pista", "Pista", "Hint"]);
  assert.deepEqual(fetched, ["es.json", "xx.json"]);
});

test("a cell that is run is marked with the language, unless all is English", async () => {
  const [english, spanish, own] = [await speaker("en"), await speaker("es"), cell({ source: "1" })];
  const marked = [english, spanish, english].map((one) => (one.mark(own), marks(own).language));
  assert.deepEqual(marked, [undefined, "es", "en"]);
});

test("a link finds a heading that has accents", () => {
  const cells = [cell({ cell_type: "markdown", source: "## Qué sigue" })];
  for (const link of ["#Qué-sigue", "#Qu%C3%A9-sigue"]) assert.equal(linkedHeading(cells, link), cells[0]);
});
