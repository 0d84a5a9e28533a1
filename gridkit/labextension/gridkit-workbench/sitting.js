// Each time that a notebook is opened and worked in, its metadata gains an id. So a later download
// begins with the ids of an earlier one, and copies of a teacher's notebook part ways at once.

import { found } from "./found.js";

const KEY = "gridkit:browser";
const random = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");

// With one name on both, this tells the report that two lessons are one learner's.
function browser() {
  try {
    if (!localStorage.getItem(KEY)) localStorage.setItem(KEY, random());
    return localStorage.getItem(KEY);
  } catch {
    return random(); // storage is turned off
  }
}

// Returns a function to call whenever the learner has done something. On a static site,
// `learner` is their own id, since others may share the browser.
export function sitting(model, learner) {
  const atFirst = found(model.toJSON());
  let id;
  return () => {
    id ??= `${learner ?? browser()}-${random()}`;
    const about = model.getMetadata("gridkit") ?? {};
    const before = Array.isArray(about.sittings) ? about.sittings : [];
    if (before.includes(id)) return;
    const all = [about.found ?? [], { sitting: id, ...atFirst }].flat();
    model.setMetadata("gridkit", { ...about, sittings: [...before, id], found: all });
  };
}
