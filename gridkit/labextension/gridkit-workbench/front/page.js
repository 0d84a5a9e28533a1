// The front page: who is working, how far they are, and their copy to take home.

import { catalogOf } from "../catalogs.js";
import { button, element } from "../dom.js";
import { tr, trCount, use } from "../language.js";
import { downloadFile } from "../saving.js";
import { isSeen, join, pack, seenIn, unpack } from "./copies.js";
import { Refusal, add, choose, chosen, everyone, forget, named, remember, storeOf } from "./learners.js";
import { lessonToOpen, progress } from "./progress.js";
import { NO_STORAGE, files, trouble, unnamedWork } from "./store.js";

/** @typedef {import("./learners.js").Learner} Learner */

const CLAIMED = "gridkit:claimed:";
/** @type {(id: string) => any} */
const part = (id) => document.getElementById(id);
/** @type {(path: string) => string} */
export const addressOf = (path) => `lab/index.html?path=${encodeURIComponent(path)}`;
/** @type {(...sentences: string[]) => void} */
const say = (...sentences) => part("said").replaceChildren(...sentences.map((words) => element("p", "", words)));
/** @type {() => HTMLElement[]} */
const cards = () => [...part("lessons").querySelectorAll("a")];
/** A date and time, written in the page's language. @type {(time: string) => string} */
const when = (time) => new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "long", timeStyle: "short" });

/** The lesson that was asked for before anyone had said who they are. */
let wanted = "";

/** @param {string} language The page's. */
export async function start(language) {
  for (const link of part("languages").querySelectorAll("a")) link.search = location.search;
  const [words] = await Promise.all([trouble(), catalogOf(language).then(use)]);
  Object.assign(part("trouble"), { textContent: tr(words), hidden: !words });
  if (words === NO_STORAGE) return;
  wanted = new URLSearchParams(location.search).get("path") ?? "";
  history.replaceState(null, "", location.pathname);
  if (wanted) say(tr("First say who you are. Then your lesson opens."));
  part("new").onsubmit = action(() => pick(add(part("name").value)));
  part("leave").onclick = action(() => choose());
  part("remove").onclick = action(() => forget(/** @type {Learner} */ (chosen())));
  part("take").onclick = action(take);
  for (const id of ["bring", "arrive"]) part(id).onclick = () => part("file").click();
  part("file").onchange = action(bring);
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  document.addEventListener("visibilitychange", () => document.hidden || show());
  await action(() => {})();
}

/** Makes a handler that does something, says why if it fails, and draws the page again. @param {() => unknown} act */
function action(act) {
  return async (/** @type {Event | void} */ event) => {
    if (event) [event.preventDefault(), say()];
    const sayWhy = (/** @type {any} */ error) => say(error instanceof Refusal ? error.message : tr("That did not work, and your saved work is as it was. The browser says: {reason}", { reason: error?.message }));
    await Promise.resolve().then(act).catch(sayWhy);
    await show().catch(sayWhy);
    if (event && !(/** @type {HTMLElement} */ (document.activeElement).offsetParent)) part(chosen() ? "continue" : "name").focus();
  };
}

/** @param {Learner} learner */
function pick(learner) {
  choose(learner);
  part("name").value = "";
  navigator.storage?.persist?.().then(showKeeping, () => {}); // Firefox asks the learner, who may never answer
  if (wanted) location.assign(addressOf(wanted));
  wanted = "";
}

/** @param {boolean} isKept */
function showKeeping(isKept) {
  part("keeping").textContent = isKept
    ? tr("This browser has agreed to keep your work, but a school can still wipe it.")
    : tr("This browser may clear your work, for example after a week away.");
}

async function show() {
  const learner = chosen();
  const saved = learner ? await files(storeOf(learner)) : [];
  const unnamed = learner ? await unnamedWork() : [];
  part("names").replaceChildren(...everyone().map((one) => button(one.name, "", action(() => pick(one)))));
  for (const card of cards()) {
    const counts = progress(saved.find(({ path }) => path === card.dataset.path));
    const bar = Object.assign(element("progress", ""), { max: counts.steps || 1, value: counts.passed, ariaHidden: "true" });
    const words = trCount("{passed} of {count} passed", "{passed} of {count} passed", counts.steps, { passed: counts.passed });
    card.querySelector(".progress")?.replaceChildren(...(counts.steps ? [bar, words] : []));
  }
  [part("who").hidden, part("mine").hidden] = [Boolean(learner), !learner];
  part("unnamed").replaceChildren(...unnamed.flatMap(offer));
  if (!learner) return;
  part("hello").textContent = tr("Hello, {name}", { name: learner.name });
  const paths = cards().map((card) => card.dataset.path ?? "");
  const next = lessonToOpen(paths, saved);
  const lesson = cards()[paths.indexOf(next)].querySelector("h3")?.textContent;
  const words = saved.some(({ path }) => path === next) ? tr("Continue: {lesson}", { lesson }) : tr("Start: {lesson}", { lesson });
  Object.assign(part("continue"), { href: addressOf(next), textContent: words });
  const isBehind = saved.some((file) => !isSeen(file, learner.seen) || file.last_modified > (learner.copiedAt ?? ""));
  part("copied").textContent = aboutTheCopy(learner, isBehind);
  part("copied").className = isBehind ? "due" : "";
  [part("take").disabled, part("remove").hidden] = [!saved.length, saved.length > 0];
  showKeeping(Boolean(await navigator.storage?.persisted?.()));
}

/** @type {(learner: Learner, isBehind: boolean) => string} */
function aboutTheCopy({ copiedAt }, isBehind) {
  if (!copiedAt) return tr("You have not taken a copy yet.");
  if (isBehind) return tr("You last took a copy on {when}. You have done more since then.", { when: when(copiedAt) });
  return tr("You last took a copy on {when}. It has all your work.", { when: when(copiedAt) });
}

/** Offers work that has no name, until someone has taken it. @param {{store: string, files: import("./store.js").Saved[]}} found */
function offer(found) {
  const latest = found.files.map((file) => file.last_modified).sort().at(-1) ?? "";
  if (localStorage.getItem(CLAIMED + found.store) === latest) return [];
  const claim = action(async () => {
    await receive(/** @type {Learner} */ (chosen()), { files: found.files, seen: {} });
    localStorage.setItem(CLAIMED + found.store, latest);
  });
  return [element("p", "", tr("This browser has work with no name, last saved on {when}.", { when: when(latest) }), " ", button(tr("That is my work"), "", claim))];
}

async function take() {
  const learner = /** @type {Learner} */ (chosen());
  const saved = await files(storeOf(learner));
  const now = { ...learner, copiedAt: new Date().toISOString(), seen: seenIn({ files: saved, seen: learner.seen }) };
  const file = `gridkit-${learner.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}-${now.copiedAt.slice(0, 10)}.json`;
  downloadFile(new Blob([pack(now, saved)], { type: "application/json" }), file);
  remember(now);
  say(tr("Look for {file} in your downloads. Keep it somewhere that you can reach from home.", { file }));
}

async function bring() {
  const [file] = part("file").files;
  if (!file) return;
  const copy = unpack(await file.text().finally(() => (part("file").value = "")));
  const learner = chosen() ?? named(copy.name) ?? add(copy.name, copy.id);
  if (learner.id !== named(copy.name)?.id && !confirm(tr("This copy has the name {owner}. Add it to the work of {name}?", { owner: copy.name, name: learner.name }))) return;
  await receive({ ...learner, copiedAt: [learner.copiedAt ?? "", copy.copiedAt].sort()[1] }, copy);
  pick(learner);
}

/** @param {Learner} learner @param {import("./copies.js").Work} work */
async function receive(learner, work) {
  /** @type {ReturnType<typeof join>} */
  let joined = { writes: [], both: [] };
  await files(storeOf(learner), (saved) => (joined = join({ files: saved, seen: learner.seen }, work)).writes);
  remember({ ...learner, seen: seenIn({ files: [], seen: learner.seen }, work) });
  const both = joined.both.map((names) => tr("{file} was changed in both places. The later one keeps its name, and the other is now {copy}.", names));
  say(joined.writes.length ? tr("Your work is here.") : tr("You already have all of that work, or newer work, so nothing was changed."), ...both);
}
