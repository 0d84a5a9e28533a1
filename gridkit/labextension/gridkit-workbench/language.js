// Puts a script's sentences into the learner's language, as gridkit/language.py does for Python's.

/**
 * A file of locale/, which `gridkit build` writes.
 * @typedef {object} Catalog
 * @property {string} language Its code, such as "es".
 * @property {string} forms For each number from 0 to 199, a digit that says which plural form it takes.
 * @property {Record<string, string | string[]>} messages
 */
/** @typedef {Record<string, unknown>} Gaps */

/** @type {Catalog} */
export const ENGLISH = { language: "en", forms: "", messages: {} };
let catalog = ENGLISH;

/** Speak this catalog's language from now on. @param {Catalog} chosen */
export function use(chosen) {
  catalog = chosen;
}

/** The code of the language in use. */
export const current = () => catalog.language;

/** @param {string} key */
const find = (key) => (Object.hasOwn(catalog.messages, key) ? catalog.messages[key] : undefined);

/** @param {string} sentence @param {Gaps} gaps */
const filled = (sentence, gaps) => sentence.replace(/\{(\w+)\}/g, (gap, name) => String(Object.hasOwn(gaps, name) ? gaps[name] : gap));

/** A sentence in the learner's language, with its gaps filled. @param {string} message @param {Gaps} gaps */
export const tr = (message, gaps = {}) => filled(String(find(message) ?? message), gaps);

/** Marks a sentence in a table. Give it to `tr` when it is shown. @param {string} message */
export const trLater = (message) => message;

/**
 * As `tr`, for words that mean something else in another context.
 * @param {string} context @param {string} message @param {Gaps} gaps
 */
export const trIn = (context, message, gaps = {}) => filled(String(find(`${context}\u0004${message}`) ?? message), gaps);

/**
 * The form of a sentence that suits a number, which fills the gap {count}.
 * @param {string} one @param {string} many @param {number} count @param {Gaps} gaps
 */
export function trCount(one, many, count, gaps = {}) {
  const form = Number(catalog.forms[count < 200 ? count : 100 + (count % 100)]);
  return filled(find(one)?.[form] ?? (count === 1 ? one : many), { count, ...gaps });
}
