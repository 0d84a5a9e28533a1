import assert from "node:assert/strict";
import { test } from "node:test";

import { oneCellAtATime, replaceSave } from "../../gridkit/labextension/gridkit-workbench/private.js";
import { ANSWER, ask } from "../../gridkit/labextension/gridkit-workbench/python.js";
import { signal } from "./fakes.js";

test("a part of JupyterLab that has moved is named", () => {
  assert.throws(() => replaceSave({}, async () => {}), /JupyterLab's save/);
});

test("a cell waits in the page until the one before it has its reply", () => {
  const sent = [];
  const kernel = { _sendMessage: ({ header }) => sent.push(header.msg_id), anyMessage: signal(), statusChanged: signal() };
  oneCellAtATime(kernel);
  for (const msg_id of [1, 2]) kernel._sendMessage({ channel: "shell", header: { msg_type: "execute_request", msg_id } });
  assert.deepEqual(sent, [1]);
  kernel.anyMessage.emit({ msg: { header: { msg_type: "execute_reply" }, parent_header: { msg_id: 1 } } });
  assert.deepEqual(sent, [1, 2]);
});

test("Python's answer is returned, and its refusal is thrown", async () => {
  const answering = (answer) => ({ session: { kernel: { requestExecute() {
    const request = { done: Promise.resolve().then(() => request.onIOPub({ content: { data: { [ANSWER]: { text: JSON.stringify(answer) } } } })) };
    return request;
  } } } });
  assert.equal(await ask(answering({ value: 7 }), "sets"), 7);
  await assert.rejects(ask(answering({ refusal: "No game." }), "program"), /No game/);
});
