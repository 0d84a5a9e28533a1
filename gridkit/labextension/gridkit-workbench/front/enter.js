// Runs before JupyterLite does: gives it the chosen learner's store and language, and says what is happening.

import { catalogOf, chosenLanguage } from "../catalogs.js";
import { element } from "../dom.js";
import { tr, use } from "../language.js";
import { chosen, storeOf } from "./learners.js";
import { NO_STORAGE, trouble } from "./store.js";

const BANNER = "position:fixed;inset:auto 0 0;z-index:100000;padding:16px;text-align:center;background:#fff3cd;color:#1b1f27;font:18px sans-serif";

/** JupyterLite's settings for one learner. @param {import("./learners.js").Learner} learner */
export const settingsFor = (learner) => ({
  gridkitLearner: { id: learner.id, name: learner.name, store: storeOf(learner) },
  contentsStorageName: storeOf(learner),
  settingsStorageName: `${storeOf(learner)}-settings`,
  workspacesStorageName: `${storeOf(learner)}-layout`, // by which a reload opens the lesson again
});

/**
 * Resolves when JupyterLite may start. With no learner, it goes to the front page instead.
 * @param {string} first The language that the site starts in.
 * @param {Record<string, string>} locales JupyterLab's code for each of the site's languages.
 */
export async function enter(first, locales) {
  const words = await trouble();
  const learner = words !== NO_STORAGE && chosen();
  if (!learner) {
    const path = new URLSearchParams(location.search).get("path");
    location.replace(path ? `../?${new URLSearchParams({ path })}` : "../");
    return new Promise(() => {});
  }
  if (document.readyState === "loading") await new Promise((done) => document.addEventListener("DOMContentLoaded", done));
  const language = Object.keys(locales).find((code) => code === chosenLanguage("localStorage")) ?? first;
  use(await catalogOf(language));
  const banner = Object.assign(element("div", "", words ? tr(words) : tr("Opening your lesson… The first time, this can take a minute.")), { id: words ? "gk-trouble" : "gk-opening" });
  banner.setAttribute("role", words ? "alert" : "status");
  banner.style.cssText = BANNER;
  document.body.append(banner);
  // JupyterLite writes its settings into this element, and then loads the script that reads them.
  const settings = /** @type {HTMLElement} */ (document.getElementById("jupyter-config-data"));
  new MutationObserver((_, observer) => {
    observer.disconnect();
    const given = JSON.parse(settings.textContent ?? "");
    const settingsOverrides = { ...given.settingsOverrides, "@jupyterlab/translation-extension:plugin": { locale: locales[language] } };
    settings.textContent = JSON.stringify({ ...given, ...settingsFor(learner), settingsOverrides, gridkitLanguage: language });
  }).observe(settings, { childList: true });
  // The Back button must not bring back the page of the learner before.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
