// Every JavaScript file is linted, except those under "exclude" in tsconfig.json.
// That is the one list of the files that are older than these checks. Add none to it.

import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const { exclude } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8"));

export default [
  { ignores: [".*/", ...exclude] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["gridkit/**"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  { ignores: ["gridkit/**"], languageOptions: { globals: globals.node } },
  {
    files: ["gridkit/share/old_browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
