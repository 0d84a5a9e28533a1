// JupyterLab loads an extension as a module-federation container: `init` is given the modules that
// the page shares, and `get` answers with the plugins. Written out here, it needs no build step.
// No file is under static/, where the server would tell browsers to keep it for a year.
(() => {
  const here = document.currentScript.src;
  let shared;
  const load = async (name) => (await Object.values(shared[name])[0].get())();

  (window._JUPYTERLAB ??= {})["gridkit-workbench"] = {
    init: (modules) => void (shared = modules),
    async get() {
      const [{ Workbench }, ...parts] = await Promise.all([
        import(new URL("workbench.js", here)),
        ...["@jupyterlab/notebook", "@jupyterlab/cells", "@jupyterlab/outputarea", "@lumino/widgets"].map(load),
      ]);
      const { INotebookTracker, NotebookActions, CodeCell, OutputArea, Widget } = Object.assign({}, ...parts);
      const activate = (app, tracker) => {
        const style = { rel: "stylesheet", href: new URL("workbench.css", here) };
        document.head.append(Object.assign(document.createElement("link"), style));
        Workbench.install({ app, tracker, NotebookActions, CodeCell, OutputArea, Widget });
      };
      const plugin = { id: "gridkit-workbench:plugin", autoStart: true, requires: [INotebookTracker], activate };
      return () => ({ __esModule: true, default: plugin });
    },
  };
})();
