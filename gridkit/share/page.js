// A shared page: it shows the game's picture, fetches Python, and then stands in for the notebook.

import { tr, trLater } from "../labextension/gridkit-workbench/language.js";
import { BADGES, IS_TOUCH, build, element, setText } from "../play/board.js";
import { makeClock } from "./clock.js";
import { paintFrame } from "./painter.js";
import { connect } from "./socket.js";
import { SpaceKey } from "./space.js";

const $ = (selector) => document.querySelector(selector);
const DATA = JSON.parse($("#data").textContent);
const KEPT = `gridkit:${location.pathname}:${DATA.title}`;
const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const child = (tag, text, className = "") => Object.assign(element(tag, className), { textContent: text });
const pictures = new Map();
const canvas = $("canvas");

function show(frame, arrays = []) {
  const wanted = (canvas.clientWidth * devicePixelRatio) / (frame.columns * frame.cell);
  paintFrame(canvas, frame, arrays, pictures, Math.min(3, Math.max(1, Math.round(wanted + 0.15))));
  setText($(".gk-status"), frame.status);
}

// A browser may refuse to keep anything. Then a best score lasts until the page is closed.
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function form(name, { kind, value, labels, description, ...range }, send) {
  const type = { Checkbox: "checkbox", Text: "text", ColorPicker: "color" }[kind] ?? "range";
  const input = labels ? element("select", "") : element("input", "", { type, ...range });
  const readout = child("output", type === "range" && !labels ? value : "");
  input.append(...(labels ?? []).map((label, index) => new Option(label, index)));
  Object.assign(input, type === "checkbox" ? { checked: value } : { value });
  input.oninput = () => {
    if (readout.textContent) readout.textContent = input.value;
    send(["choose", name, type === "checkbox" ? input.checked : input.value]);
  };
  const label = child("label", description || name, "slider-container");
  label.append(input, readout);
  return label;
}

async function startPython(receive) {
  const progress = $("progress");
  const { loadPyodide } = await import(new URL(`${DATA.runtime}pyodide.mjs`, location.href));
  progress.value = 2;
  const creeping = setInterval(() => (progress.value += (8 - progress.value) / 25), 200);
  // Pyodide only logs some failures, and then waits forever.
  const wasm = fetch(new URL(`${DATA.runtime}pyodide.asm.wasm`, location.href), { method: "HEAD" });
  const refused = new Promise((_, reject) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).catch((error) => {
      reject(error);
      throw error;
    });
  });
  const loading = Promise.race([loadPyodide({ packages: DATA.packages }), refused]);
  if (!(await wasm).ok) throw Error("pyodide.asm.wasm is missing");
  const python = await loading.finally(() => clearInterval(creeping));
  progress.value = 9;
  python.unpackArchive(bytesOf(DATA.kit), "zip");
  for (const name of DATA.packages) python.pyimport(name).destroy();
  const given = JSON.stringify({ language: DATA.language, launch: DATA.launch, pictures: DATA.pictures });
  const fromPython = (text, list) => receive(JSON.parse(text), list.toJs());
  const game = python.pyimport("gridkit.share.page").SharedPage(given, storage((kept) => kept.getItem(KEPT)) ?? "", fromPython);
  return (messages) => game.hear(JSON.stringify(messages));
}

function joinScript(receive) {
  return connect(new WebSocket(`ws://${location.host}/socket${location.search}`), receive, (reason) => {
    $(".gk-slot").classList.add("gk-offline");
    setText($("#about"), reason);
    $("#about").className = "gk-lost";
  });
}

async function start() {
  const listeners = { "change:state": [], "msg:custom": [] };
  const space = new SpaceKey();
  const send = makeClock(await (DATA.runtime ? startPython : joinScript)(receive));
  let state;
  const model = { get: () => state, on: (name, listener) => listeners[name].push(listener), send };
  const parts = {
    frame: show,
    state(value) {
      state = value;
      space.setMode(state.mode, performance.now());
      document.body.classList.toggle("has-pad", state.keys.length > 0 && matchMedia("(any-pointer: coarse)").matches);
      setText($(".gk-toggle"), { playing: tr("Pause"), error: tr("Play again") }[state.mode] ?? tr("Play"));
      listeners["change:state"].forEach((listener) => listener());
    },
    picture: async (key, [bytes]) => pictures.set(key, await createImageBitmap(new Blob([bytes]))),
    forget: (key) => pictures.delete(key),
    howToPlay: (text) => DATA.about || setText($("#about"), text),
    message: (text) => setText($(".gk-message"), text),
    printed: (text) => setText($("#printed"), text),
    kept: (text) => storage((kept) => kept.setItem(KEPT, text)),
    soundIsOn: (isOn) => setText($(".gk-sound"), isOn ? tr("Mute") : tr("Sound")),
    problem(problem) {
      const places = (problem?.places ?? []).flatMap(([where, code]) => [child("div", `${where}:`), child("pre", code)]);
      $("#problem").replaceChildren(...(problem ? [child("strong", problem.headline), ...places, child("div", problem.advice)] : []));
    },
    controls(all) {
      // The game's own code may have changed a control. One that is being used stays as it is.
      Object.entries(all).forEach((one, index) => {
        const old = $("#controls").children[index];
        if (!old) $("#controls").append(form(...one, send));
        else if (!old.contains(document.activeElement)) old.replaceWith(form(...one, send));
      });
    },
  };
  function receive(message, buffers) {
    if (Object.hasOwn(parts, message[0])) return parts[message[0]](message[1], buffers);
    listeners["msg:custom"].forEach((listener) => listener(message, buffers));
  }

  await send();
  // This comes before the board's own listener, so that the press which starts a game is no move.
  addEventListener("keydown", (event) => {
    if (event.key !== " " || event.target.closest("button:not([data-key]), select, dialog, input:not([type=range], .gk-typing)")) return;
    if (event.isComposing) return;
    if (!event.target.matches(".gk-typing")) $(".gk-board").focus();
    const action = space.press(event.repeat, performance.now());
    if (action !== "game" || !state.text) event.preventDefault();
    if (action !== "game") event.stopImmediatePropagation();
    if (action === "play" || action === "again") send([action]);
  }, true);
  if (!IS_TOUCH) {
    BADGES.waiting = trLater("Click the board or press Space to play");
    BADGES.paused = trLater("Paused. Click the board or press Space to go on.");
    BADGES.over = trLater("Click the board or press Space for a new game");
  }
  build(model, $(".gk-bridge"), new AbortController().signal, () => () => {});
  for (const name of ["toggle", "restart", "again", "dismiss", "sound"]) {
    $(`.gk-${name}`).onclick = ({ detail }) => (send([name]), detail && $(".gk-board").focus());
  }
  $("#code").onclose = () => $(".gk-board").focus();
  new ResizeObserver(() => send(["appear"])).observe(canvas);
  document.body.classList.remove("loading");
  $("#loading").remove();
  $(".gk-board").focus();
}

for (const [heading, text] of DATA.code) {
  const lines = element("ol", "");
  lines.append(...text.trimEnd().split("\n").map((line) => child("li", line)));
  $("#listing").append(...(heading ? [child("h2", heading)] : []), lines);
}
$("#see").hidden = !DATA.code.length;
$("#see").onclick = () => $("#code").showModal();
const { columns, rows, cell } = DATA.frame;
$(".gk-board").style.cssText = `--gk-shape:${columns / rows};--gk-pixels:${columns * cell}px`;
await Promise.all(Object.values(DATA.pictures).map(async ({ key, address }) => {
  const picture = Object.assign(new Image(), { src: address });
  pictures.set(key, picture);
  await picture.decode();
}));
show(DATA.frame);
if (document.body.className === "loading") start().catch((error) => {
  console.error(error);
  // Python arrived, and this browser could not read it.
  if (["SyntaxError", "CompileError", "LinkError"].includes(error.name)) return (document.body.className = "too-old");
  const { host } = new URL(DATA.runtime, location.href);
  const notLoaded = host
    ? tr("Python could not be loaded from {host}. Is the internet on? A school may block that address.", { host })
    : tr("Python could not be loaded from this folder. Is the internet on? A school may block that address.");
  const reason = error.type && error.type !== "ModuleNotFoundError"
    ? tr("The game's code failed as it started: {error}", { error: error.message.trim().split("\n").at(-1) })
    : notLoaded;
  $("#loading").replaceChildren(child("strong", reason), child("div", tr("Reload this page to try again.")));
});
