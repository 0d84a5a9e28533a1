// Runs report/in_browser.py in Pyodide, apart from the page, which so stays free to show progress.

const FOLDER = "/handed-in";

async function start() {
  const get = async (/** @type {string} */ name) => {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw Error(`${name} is missing.`);
    return response;
  };
  const settings = await (await get("settings.json")).json();
  const runtime = new URL(settings.runtime, location.href).href;
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const [python, ...wheels] = await Promise.all([
    loadPyodide({ packages: ["numpy"] }),
    ...settings.wheels.map(async (/** @type {string} */ name) => (await get(name)).arrayBuffer()),
  ]);
  for (const wheel of wheels) python.unpackArchive(wheel, "zip");
  python.FS.mkdir(FOLDER);
  python.FS.mount(python.FS.filesystems.WORKERFS, {}, FOLDER);
  return { python, settings, runtime, desk: python.pyimport("gridkit.teacher.report.in_browser").Desk(settings.lessons) };
}

const started = start().catch((error) => {
  throw Error(`Python could not be loaded. Check the connection, and reload this page.\n${error.message}`);
});

/** @type {Record<string, (question: any) => Promise<any>>} */
const answers = {
  async report({ blobs }) {
    const { python, desk } = await started;
    python.FS.unmount(FOLDER);
    python.FS.mount(python.FS.filesystems.WORKERFS, { blobs }, FOLDER); // it reads them where they lie
    return JSON.parse(desk.report(FOLDER, (/** @type {number} */ share) => postMessage({ share })));
  },
  async arcade({ ticked, withNames }) {
    const { desk, runtime, settings } = await started;
    // A sandboxed game counts as another site, so it can use this one's Python only if the host lets any.
    const isOpen = runtime === settings.publicRuntime
      || (await fetch(`${runtime}pyodide.mjs`, { method: "HEAD" })).headers.get("access-control-allow-origin") === "*";
    const used = isOpen ? runtime : settings.publicRuntime;
    return { zip: desk.arcade(ticked, withNames, used).toJs(), host: new URL(used).host };
  },
};

onmessage = ({ data }) => answers[data.ask](data).then(
  (answer) => postMessage({ answer }),
  ({ message }) => postMessage({ refusal: message.split("failure.Failure: ").at(-1) }),
);
