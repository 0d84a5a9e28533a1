// A shared page: it shows the game's picture, fetches Python, and then stands in for the notebook.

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

async function start() {
  const progress = $("progress");
  const { loadPyodide } = await import(new URL(`${DATA.runtime}pyodide.mjs`, location.href));
  progress.value = 2;
  const creeping = setInterval(() => (progress.value += (8 - progress.value) / 25), 200);
  // Pyodide only logs some failures, and then waits forever.
  const wasm = fetch(new URL(`${DATA.runtime}pyodide.asm.wasm`, location.href), { method: "HEAD" });
  const loading = loadPyodide({ packages: DATA.packages });
  if (!(await wasm).ok) throw Error("pyodide.asm.wasm is missing");
  const python = await loading.finally(() => clearInterval(creeping));
  progress.value = 9;
  python.unpackArchive(bytesOf(DATA.kit), "zip");
  for (const name of DATA.packages) python.pyimport(name).destroy();

  const listeners = { "change:state": [], "msg:custom": [] };
  let state, game, waiting, isLate;
  const model = { get: () => state, on: (name, listener) => listeners[name].push(listener), send };
  const parts = {
    frame: show,
    state(value) {
      state = value;
      setText($(".gk-toggle"), { playing: "Pause", error: "Play again" }[state.mode] ?? "Play");
      listeners["change:state"].forEach((listener) => listener());
    },
    message: (text) => setText($(".gk-message"), text),
    printed: (text) => setText($("#printed"), text),
    kept: (text) => storage((kept) => kept.setItem(KEPT, text)),
    soundIsOn: (isOn) => setText($(".gk-sound"), isOn ? "Mute" : "Sound"),
    problem(problem) {
      const places = (problem?.places ?? []).flatMap(([where, code]) => [child("div", `${where}:`), child("pre", code)]);
      $("#problem").replaceChildren(...(problem ? [child("strong", problem.headline), ...places, child("div", problem.advice)] : []));
    },
    controls(all) {
      if (!$("#controls").children.length) $("#controls").append(...Object.entries(all).map((one) => form(...one, send)));
    },
  };
  function fromPython(text, list) {
    const [message, buffers] = [JSON.parse(text), list.toJs()];
    if (Object.hasOwn(parts, message[0])) parts[message[0]](message[1], buffers);
    else listeners["msg:custom"].forEach((listener) => listener(message, buffers));
  }
  // What Python tells the page can make the page speak, and Python is not ready for that yet.
  function send(message) {
    if (isLate) return queueMicrotask(() => send(message));
    isLate = true;
    try {
      const seconds = game.hear(message ? JSON.stringify(message) : "");
      clearTimeout(waiting?.timer), cancelAnimationFrame(waiting?.frame);
      // Near a tick, wait for the screen, so that each refresh gets one frame.
      const soon = () => (waiting = { frame: requestAnimationFrame(() => send()) });
      if (seconds > 0.02) waiting = { timer: setTimeout(() => send(), seconds * 1000) };
      else if (seconds >= 0) soon();
    } finally {
      isLate = false;
    }
  }

  const { program, pictures: packed, sounds, timeLimit, getReady } = DATA;
  const given = JSON.stringify({ program, pictures: packed, sounds, timeLimit, getReady });
  game = python.pyimport("gridkit.share.on_the_page").Page(given, storage((kept) => kept.getItem(KEPT)) ?? "", fromPython);
  send();
  build(model, $(".gk-bridge"), new AbortController().signal, () => () => {});
  for (const name of ["toggle", "restart", "again", "dismiss", "sound"]) $(`.gk-${name}`).onclick = () => send([name]);
  new ResizeObserver(() => send(["appear"])).observe(canvas);
  document.body.classList.remove("loading");
  $("#loading").remove();
  $(".gk-board").focus();
}

$("#code ol").append(...DATA.program.trimEnd().split("\n").map((line) => child("li", line)));
$("#see").onclick = () => $("#code").showModal();
const { columns, rows, cell } = DATA.frame;
$(".gk-board").style.cssText = `--gk-shape:${columns / rows};--gk-pixels:${columns * cell}px`;
await Promise.all(Object.values(DATA.pictures).map(async ({ key, address }) => {
  const picture = Object.assign(new Image(), { src: address });
  pictures.set(key, picture);
  await picture.decode();
}));
show(DATA.frame);
start().catch((error) => {
  console.error(error);
  const host = new URL(DATA.runtime, location.href).host || "this folder";
  const reason = error.type && error.type !== "ModuleNotFoundError"
    ? `The game's code failed as it started: ${error.message.trim().split("\n").at(-1)}`
    : `Python could not be loaded from ${host}. Is the internet on? A school may block that address.`;
  $("#loading").replaceChildren(child("strong", reason), child("div", "Reload this page to try again."));
});
