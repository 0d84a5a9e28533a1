// Fetches the files of locale/, and remembers which language the learner chose.

import { ENGLISH } from "./language.js";

/** Where the choice is kept: in a static site's localStorage, or else in sessionStorage. */
const CHOICE = "gridkit:language";

/** @type {Record<string, Promise<any>>} */
const fetched = Object.create(null);

/** Resolves to null if the file cannot be had. @type {(name: string) => Promise<any>} */
function file(name) {
  const address = new URL(`locale/${encodeURIComponent(name)}.json`, import.meta.url);
  return (fetched[name] ??= fetch(address, { cache: "no-cache" }).then((reply) => (reply.ok ? reply.json() : null)).catch(() => null));
}

/** English needs no file, and stands in for one that is missing. @type {(code: string) => Promise<import("./language.js").Catalog>} */
export const catalogOf = async (code) => (code !== ENGLISH.language && (await file(code))) || ENGLISH;

/** Each language, by its code. @type {() => Promise<Record<string, {name: string}>>} */
export const languages = async () => (await file("languages")) ?? {};

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @type {(place: Place) => string | null} */
export function chosenLanguage(place) {
  try {
    return globalThis[place].getItem(CHOICE);
  } catch {
    return null; // storage is turned off
  }
}

/** @type {(place: Place, code: string) => void} */
export function chooseLanguage(place, code) {
  try {
    globalThis[place].setItem(CHOICE, code);
  } catch {
    // A browser may refuse to keep anything. Then the choice is for this page alone.
  }
}
