// Just enough of JupyterLab, and of a page, for the workbench's modules to run in Node.

import { RECORD } from "../../gridkit/labextension/gridkit-workbench/format.js";

const signal = () => {
  const listeners = [];
  return { connect: (listener) => listeners.push(listener), emit: (...args) => listeners.forEach((one) => one(null, ...args)) };
};

const withMetadata = (metadata) => ({
  metadata,
  getMetadata: (key) => structuredClone(metadata[key]),
  setMetadata: (key, value) => void (metadata[key] = value),
});

export function cell({ id = "cell", cell_type = "code", source = "pass", metadata = {} }) {
  const outputs = Object.assign([], { get: (index) => outputs[index] });
  const sharedModel = { getSource: () => source, setSource: (text) => void (source = text) };
  return { model: { id, type: cell_type, executionCount: null, outputs, sharedModel, ...withMetadata(structuredClone(metadata)) } };
}

export function step(name, result, marks = {}) {
  const made = cell({ id: `step-${name}`, metadata: { gridkit: { role: "step", original: name, step: name, ...marks } } });
  if (result) made.model.outputs.push({ data: { [RECORD]: { step: name, result, at: 1 } } });
  return made;
}

export function panel(widgets) {
  const sharedModel = { insertCell: (index, saved) => widgets.splice(index, 0, cell(saved)) };
  return { content: { widgets }, model: { sharedModel, ...withMetadata({}) } };
}

/** A server's files, each a notebook of one cell, and a way to open one as a tab does. */
export function server(text) {
  const notebook = (source) => ({ cells: [{ source }], metadata: { gridkit: { sittings: ["one"] } } });
  let clock = 0;
  const files = { "a.ipynb": { content: notebook(text), last_modified: clock } };
  const contents = {
    isDown: false,
    serverSettings: { baseUrl: "/" },
    async get(path) {
      if (contents.isDown) throw TypeError("Failed to fetch");
      if (!files[path]) throw Object.assign(Error("Not found"), { response: { status: 404 } });
      return files[path];
    },
    save: async (path, { content }) => (files[path] = { content, last_modified: ++clock }),
  };
  function open() {
    let content = files["a.ipynb"].content;
    const model = { dirty: false, contentChanged: signal(), toJSON: () => content, fromJSON: (other) => (content = other) };
    const context = {
      path: "a.ipynb",
      model,
      contentsModel: files["a.ipynb"],
      type: (source) => ([content, model.dirty] = [notebook(source), true], model.contentChanged.emit()),
      save: async () => ([context.contentsModel, model.dirty] = [await contents.save("a.ipynb", { content }), false]),
      revert: async () => ([context.contentsModel, content, model.dirty] = [files["a.ipynb"], files["a.ipynb"].content, false]),
    };
    return context;
  }
  return { contents, open, texts: () => Object.fromEntries(Object.entries(files).map(([path, one]) => [path, one.content.cells[0].source])) };
}

export function storage() {
  const items = {};
  const methods = { setItem: (key, text) => (items[key] = text), getItem: (key) => items[key], removeItem: (key) => delete items[key] };
  Object.defineProperty(globalThis, "localStorage", { value: Object.setPrototypeOf(items, methods), configurable: true });
}

/** Returns a function that lists every node and text under some nodes. */
export function page() {
  globalThis.document = { createElement: (tag) => ({ tag, dataset: {}, children: [], append(...more) { this.children.push(...more); } }) };
  const flat = (nodes) => nodes.flatMap((node) => [node, ...flat(node.children ?? [])]);
  return flat;
}

export { signal };
