import assert from "node:assert/strict";
import { test } from "node:test";

import { catalogOf, chooseLanguage, chosenLanguage } from "../../gridkit/labextension/gridkit-workbench/catalogs.js";
import { ENGLISH } from "../../gridkit/labextension/gridkit-workbench/language.js";

test("English needs no file, another is fetched once, and English stands in for a missing one", async (t) => {
  const asked = [];
  t.mock.method(globalThis, "fetch", async ({ pathname }) => {
    asked.push(pathname.split("/").at(-1));
    return { ok: pathname.endsWith("es.json"), json: async () => ({ language: "es" }) };
  });
  assert.equal(await catalogOf("en"), ENGLISH);
  assert.equal((await catalogOf("es")).language, "es");
  await catalogOf("es");
  assert.equal(await catalogOf("xx"), ENGLISH);
  assert.deepEqual(asked, ["es.json", "xx.json"]);
});

test("a browser that keeps nothing has no choice to remember", () => {
  Object.defineProperty(globalThis, "sessionStorage", { get() { throw Error("refused"); } });
  chooseLanguage("sessionStorage", "es");
  assert.equal(chosenLanguage("sessionStorage"), null);
});
