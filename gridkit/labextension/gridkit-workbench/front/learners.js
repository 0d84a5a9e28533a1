// The learners who use this browser, and which of them is using this tab. A name is no lock.

import { tr } from "../language.js";

/**
 * @typedef {object} Learner
 * @property {string} id
 * @property {string} name
 * @property {Record<string, string[]>} seen For each file, the times of the versions that their work has grown from.
 * @property {string} [copiedAt]
 */

const PREFIX = "gridkit:learner:";
const CHOSEN = "gridkit:chosen"; // for one tab, so that whoever opens the link next is asked again

/** An error whose message is for the learner. */
export class Refusal extends Error {}

/** @type {(name: string) => string} */
const tidy = (name) => name.normalize().trim().replace(/\s+/g, " ").slice(0, 40);

/** @type {() => Learner[]} */
export const everyone = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))
  .map((key) => JSON.parse(localStorage.getItem(key) ?? "")).sort((a, b) => a.name.localeCompare(b.name));

/** @type {(name: string) => Learner | undefined} */
export const named = (name) => everyone().find((one) => one.name.toLowerCase() === tidy(name).toLowerCase());

export const chosen = () => everyone().find(({ id }) => id === sessionStorage.getItem(CHOSEN));

/** @type {(learner?: Learner) => void} */
export const choose = (learner) => sessionStorage.setItem(CHOSEN, learner?.id ?? "");

/** @type {(learner: Learner) => void} */
export const remember = (learner) => localStorage.setItem(PREFIX + learner.id, JSON.stringify(learner));

/** @type {(learner: Learner) => void} */
export const forget = (learner) => localStorage.removeItem(PREFIX + learner.id);

/** The name of a learner's database. It has no path in it, so the site can move. @type {(learner: Learner) => string} */
export const storeOf = ({ id }) => `gridkit-${id}`;

/**
 * Adds a learner. `wanted` is their id on another computer, by which the report knows them.
 * @type {(name: string, wanted?: string) => Learner}
 */
export function add(name, wanted) {
  if (!tidy(name)) throw new Refusal(tr("Type your name first."));
  const namesake = named(name);
  if (namesake) throw new Refusal(tr("{name} is already on this computer. If that is you, click the name. If not, add a letter of your last name.", { name: namesake.name }));
  const isFree = wanted && !everyone().some(({ id }) => id === wanted);
  const id = isFree ? wanted : crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");
  const learner = { id, name: tidy(name), seen: {} };
  remember(learner);
  return learner;
}
