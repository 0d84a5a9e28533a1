// The workbench's runner and history with no browser. tests/course/test_untidy_lesson.py drives it,
// and is its Python: each line of input is a thing to do, or the reply to what was asked.

import { createInterface } from "node:readline";

import { marks, setMarks, source } from "../../gridkit/labextension/gridkit-workbench/format.js";
import { History } from "../../gridkit/labextension/gridkit-workbench/history.js";
import { Runner } from "../../gridkit/labextension/gridkit-workbench/runner.js";
import * as fakes from "./fakes.js";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
let queue = Promise.resolve();
const tell = (message) => (queue = queue.then(async () => {
  console.log(JSON.stringify(message));
  return JSON.parse((await lines.next()).value ?? process.exit());
}));

const cells = (await tell({ cells: [] })).map(fakes.cell);
const history = new History(fakes.panel(cells));
const find = (id) => cells.find(({ model }) => model.id === id);
async function execute({ model }, code) {
  const { count, shown } = await tell({ run: [code, model.id, model.getMetadata("gridkit")] });
  model.executionCount = count;
  model.outputs.splice(0, Infinity, ...shown.map((data) => ({ data })));
}
const ask = (...question) => tell({ ask: question });
const runner = new Runner({ cells: () => cells, execute, ask, ready: async () => {}, onRan: (...ran) => history.ran(...ran), onChange() {} });

const ACTS = {
  async run(id) {
    runner.scheduled(find(id));
    await execute(find(id), source(find(id)));
    await runner.executed(find(id));
  },
  async borrow(id) {
    setMarks(find(id), { borrowed: source(find(id)) });
    await runner.run(find(id));
    await runner.follow(find(id));
  },
  edit: (id, code) => find(id).model.sharedModel.setSource(code),
  add: (id, index, code) => cells.splice(index, 0, fakes.cell({ id, source: code })),
  delete: (id) => cells.splice(cells.indexOf(find(id)), 1),
  bringBack: () => history.deleted.forEach((one) => history.bringBack(one)),
  restart: () => runner.forget(),
  resume: () => runner.resume(),
  toLatest: () => runner.toLatest(),
};

for (;;) {
  history.track();
  history.keepChanged();
  const saved = cells.map((cell) => ({ id: cell.model.id, source: source(cell), metadata: { gridkit: marks(cell) } }));
  const [name, ...args] = await tell({ cells: saved, deleted: history.deleted, isEarlier: Boolean(runner.earlierStage) });
  await ACTS[name](...args);
}
