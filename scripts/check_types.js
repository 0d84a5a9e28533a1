// Runs tsc. It also checks an excluded file that a new one imports, so those errors are dropped.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** @type {string[]} */
const older = JSON.parse(readFileSync("tsconfig.json", "utf8")).exclude;
const tsc = ["node_modules/typescript/bin/tsc", "--pretty", "false"];
const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
const errors = stdout.split(/^(?=\S)/m).filter((error) => !older.includes(error.split("(")[0]));
const report = errors.join("") + stderr;
process.stdout.write(report);
process.exitCode = report || (status !== 0 && !stdout) ? 1 : 0;
