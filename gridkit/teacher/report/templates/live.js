// Follows what `gridkit report --watch` writes beside this page, and keeps the reader's place.
const light = document.getElementById("live");
const main = document.querySelector("main");
const written = new Map([...main.children].map((part) => [part.id, part.outerHTML]));
let stamp = light.dataset.stamp, latest, beat, misses = 0;
document.documentElement.style.overflowAnchor = "none";

const load = (name) => new Promise((done) => {
  const script = Object.assign(document.createElement("script"), { src: `${name}?${Date.now()}` });
  script.onload = script.onerror = ({ type }) => {
    script.remove();
    done(type === "load");
  };
  document.head.append(script);
});

window.gridkitStamp = (now, at) => {
  latest = now;
  if (at !== beat) misses = 0;
  beat = at;
};
window.gridkitPage = (now, html) => {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const above = [...main.querySelectorAll("[id]")]
    .map((node) => [node.id, node.getBoundingClientRect()])
    .filter(([, box]) => box.height && box.top < innerHeight / 3);
  const folds = [...main.querySelectorAll("details")].map(({ id, open }) => [id, open]);
  const focused = document.activeElement;
  const focusedIn = focused.closest("main > *")?.id;

  const ids = new Set([...fresh.children].map((part) => part.id));
  [...main.children].filter((part) => !ids.has(part.id)).forEach((part) => part.remove());
  [...fresh.children].forEach((part, index) => {
    const old = document.getElementById(part.id);
    const isSame = old && written.get(part.id) === part.outerHTML;
    written.set(part.id, part.outerHTML);
    if (old && !isSame) old.remove();
    if (!isSame || main.children[index] !== old) main.insertBefore(isSame ? old : part, main.children[index] ?? null);
  });

  for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
  if (!focused.isConnected && focusedIn) {
    const others = document.getElementById(focusedIn)?.querySelectorAll(focused.tagName) ?? [];
    [...others].find((other) => other.href === focused.href)?.focus({ preventScroll: true });
  }
  const [id, box] = above.findLast(([id]) => document.getElementById(id)) ?? [];
  if (id && scrollY) scrollBy(0, document.getElementById(id).getBoundingClientRect().top - box.top);
  stamp = now;
};

async function follow() {
  misses++;
  // A file that is gone says more than one that has not been written for a while.
  if (!(await load("report.stamp.js"))) misses += 9;
  else if (latest !== stamp) await load("report.page.js");
  const hasStopped = misses > 40 || !beat;
  const words = hasStopped ? "Not live: the watch has stopped." : "Live";
  if (light.textContent !== words) light.textContent = words;
  light.classList.toggle("stopped", hasStopped);
  setTimeout(follow, 500);
}
follow();
