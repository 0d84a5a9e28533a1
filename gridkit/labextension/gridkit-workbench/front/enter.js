// Runs before JupyterLite does: gives it the chosen learner's store, and says what is happening.

import { element } from "../dom.js";
import { chosen, storeOf } from "./learners.js";
import { trouble } from "./store.js";
import { WORDS } from "./words.js";

const BANNER = "position:fixed;inset:auto 0 0;z-index:100000;padding:16px;text-align:center;background:#fff3cd;color:#1b1f27;font:18px sans-serif";

/** JupyterLite's settings for one learner. @param {import("./learners.js").Learner} learner */
export const settingsFor = (learner) => ({
  gridkitLearner: { id: learner.id, name: learner.name, store: storeOf(learner) },
  contentsStorageName: storeOf(learner),
  settingsStorageName: `${storeOf(learner)}-settings`,
  workspacesStorageName: `${storeOf(learner)}-layout`, // by which a reload opens the lesson again
});

/** Resolves when JupyterLite may start. With no learner, it goes to the front page instead. */
export async function enter() {
  const words = await trouble();
  const learner = words !== WORDS.noStorage && chosen();
  if (!learner) {
    const path = new URLSearchParams(location.search).get("path");
    location.replace(path ? `../?${new URLSearchParams({ path })}` : "../");
    return new Promise(() => {});
  }
  if (document.readyState === "loading") await new Promise((done) => document.addEventListener("DOMContentLoaded", done));
  const banner = Object.assign(element("div", "", words || WORDS.opening), { id: words ? "gk-trouble" : "gk-opening" });
  banner.setAttribute("role", words ? "alert" : "status");
  banner.style.cssText = BANNER;
  document.body.append(banner);
  // JupyterLite writes its settings into this element, and then loads the script that reads them.
  const settings = /** @type {HTMLElement} */ (document.getElementById("jupyter-config-data"));
  new MutationObserver((_, observer) => {
    observer.disconnect();
    settings.textContent = JSON.stringify({ ...JSON.parse(settings.textContent ?? ""), ...settingsFor(learner) });
  }).observe(settings, { childList: true });
  // The Back button must not bring back the page of the learner before.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
