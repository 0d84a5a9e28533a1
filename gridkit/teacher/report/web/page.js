// The report's page: it takes files, has worker.js read them, and shows and saves the results.

import { filesIn, joined } from "./dropped.js";

/** @type {(selector: string) => any} */
const $ = (selector) => document.querySelector(selector);
/** @type {(tag: string, properties: object) => any} */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const worker = new Worker("worker.js", { type: "module" });
const broken = new Promise((_, fail) => (worker.onerror = () => fail(Error("This page did not load whole, or this browser is too old for it."))));
/** @type {import("./dropped.js").Given[]} */
let given = [];
let latest = { page: "", sheet: "" };
let queue = Promise.resolve();

/** @type {(question: object) => Promise<any>} */
const ask = (question) => Promise.race([broken, new Promise((done, fail) => {
  worker.onmessage = ({ data }) => {
    if (data.answer) return done(data.answer);
    if ("refusal" in data) return fail(Error(data.refusal));
    $("#status").textContent = "Reading the notebooks…";
    $("progress").value = data.share;
  };
  worker.postMessage(question);
})]);

/**
 * Does a job after those before it, and shows its words or its error.
 * @param {HTMLElement} place
 * @param {() => Promise<string>} job
 */
function inTurn(place, job) {
  queue = queue.then(async () => {
    place.className = "";
    place.textContent = await job().catch((error) => ((place.className = "failed"), error.message));
    $("progress").hidden = true;
  });
}

/** @type {(name: string, content: BlobPart) => void} */
function save(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(game: any, index: number) => HTMLElement} */
function choice({ title, learner, picture, state, refusal, hasName }, index) {
  const label = element("label", {});
  const warning = refusal ? `It cannot go in. ${refusal}` : hasName ? "Its words, code or files have the learner's name." : "";
  label.append(
    ...(picture ? [element("img", { src: picture, alt: "" })] : []),
    element("input", { type: "checkbox", value: index, disabled: Boolean(refusal) }),
    element("b", { textContent: title }),
    element("small", { textContent: `${learner || "No name"}: ${state}` }),
    element("small", { textContent: warning, className: "failed" }),
  );
  return label;
}

/** @param {() => Promise<import("./dropped.js").Given[]>} more */
const add = (more) => inTurn($("#status"), async () => {
  $("#status").textContent = "Getting Python ready…";
  $("progress").removeAttribute("value");
  $("progress").hidden = $("#again").hidden = false;
  $("#result").hidden = true;
  given = joined(given, await more());
  const { games, summary } = (latest = await ask({ ask: "report", blobs: given }));
  URL.revokeObjectURL($("iframe").src);
  $("iframe").src = URL.createObjectURL(new Blob([latest.page], { type: "text/html" }));
  $("#games").replaceChildren(...games.map(choice));
  $("#arcade").hidden = $("#to-arcade").hidden = !games.length;
  $("#result").hidden = false;
  return summary;
});

for (const name of ["files", "folder"]) {
  const input = $(`#${name}`);
  $(`#choose-${name}`).onclick = () => input.click();
  input.onchange = () => {
    const chosen = [...input.files].map((data) => ({ name: data.webkitRelativePath || data.name, data }));
    input.value = "";
    add(async () => chosen);
  };
}
addEventListener("dragover", (event) => (event.preventDefault(), document.body.classList.add("dragging")));
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  // A drop's items can be read only during its event.
  const items = [...(event.dataTransfer?.items ?? [])].map((item) => ({ entry: item.webkitGetAsEntry(), data: item.getAsFile() }));
  add(async () => (await Promise.all(items.map(({ entry, data }) => (entry ? filesIn(entry) : data ? [{ name: data.name, data }] : [])))).flat());
});

$("#again").onclick = () => location.reload();
$("#save-page").onclick = () => save("report.html", latest.page);
$("#save-sheet").onclick = () => save("report.csv", latest.sheet);
$("#print").onclick = () => $("iframe").contentWindow.print();
$("#all").onclick = () => $("#games").querySelectorAll(":enabled").forEach((/** @type {any} */ box) => (box.checked = true));
$("#save-arcade").onclick = () => inTurn($("#made"), async () => {
  const ticked = [...$("#games").querySelectorAll(":checked")].map((box) => Number(box.value));
  if (!ticked.length) throw Error("Tick at least one game.");
  $("#made").textContent = "Making the arcade…";
  const { zip, host } = await ask({ ask: "arcade", ticked, withNames: $("#names").checked });
  save("arcade.zip", zip);
  return `Unzip arcade.zip, and open its index.html or put the folder on a website. Its games load Python from ${host}.`;
});
