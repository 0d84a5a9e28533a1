// node in_node.mjs PYODIDE_FOLDER GRIDKIT_FOLDER CODE: runs Python in Pyodide, with no browser.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, gridkit, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: runtime });
await pyodide.loadPackage(["numpy"], { messageCallback() {} });
pyodide.FS.mkdir("/home/pyodide/gridkit");
pyodide.mountNodeFS("/home/pyodide/gridkit", gridkit);
pyodide.runPython("import sys; sys.dont_write_bytecode = True");
try {
  pyodide.runPython(code);
} catch (error) {
  console.error(error.message); // or Node prints all of Pyodide, which is one line
  process.exit(1);
}
