// Joins the page to the Python process that plays its game, when that is a script. See script.py.

import { tr } from "../labextension/gridkit-workbench/language.js";

/**
 * Python answers each question with messages, the last of which is ["wait", seconds].
 * The bytes that belong to a message come just before it.
 * @param {WebSocket} socket
 * @param {(message: any[], buffers: Uint8Array[]) => unknown} receive It may be asynchronous.
 * @param {(reason: string) => void} closed
 * @returns {Promise<(messages: unknown[]) => Promise<number>>} The `ask` that clock.js needs.
 */
export function connect(socket, receive, closed) {
  /** @type {Uint8Array[]} */
  const buffers = [];
  /** @type {(seconds: number) => void} */
  let answer;
  /** @type {Promise<unknown>} */
  let inOrder = Promise.resolve(); // a frame must wait until its pictures have been read
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => {
    if (typeof data !== "string") return buffers.push(new Uint8Array(data));
    const [message, own] = [JSON.parse(data), buffers.splice(0)];
    const handle = () => (message[0] === "wait" ? answer(message[1]) : receive(message, own));
    inOrder = inOrder.then(handle).catch(console.error);
  };
  socket.onclose = ({ reason }) => closed(reason || tr("The program has ended. Run it again to play."));
  return new Promise((opened) => {
    socket.onopen = () => opened((messages) => new Promise((resolve) => {
      answer = resolve;
      socket.send(JSON.stringify(messages));
    }));
  });
}
