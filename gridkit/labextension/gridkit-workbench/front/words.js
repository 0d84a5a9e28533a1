// Every sentence that the static site's scripts show. The rest are in teacher/front/index.html.jinja.

/** @typedef {(gaps: Record<string, any>) => string} Sentence */

/** @satisfies {Record<string, string | Sentence>} */
export const WORDS = {
  onHttp: "This site needs an address that begins with https://. Without it, games cannot find their pictures and checks. Change http to https in the address bar. If that fails, tell your teacher.",
  noStorage: "This browser does not let the site save your work, so the lessons cannot open. Leave any private window, or allow this site to keep cookies and data. You can still play the games.",
  noWorker: "In this window, games cannot find their pictures and checks. If it is a private window, open the site in an ordinary one.",
  opening: "Opening your lesson… The first time, this can take a minute.",
  starting: "Python is starting in your browser. You can read the lesson while you wait. If this is still here in three minutes, tell your teacher.",
  home: ({ name }) => `All lessons (${name})`,
  hello: ({ name }) => `Hello, ${name}`,
  noName: "Type your name first.",
  nameTaken: ({ name }) => `${name} is already on this computer. If that is you, click the name. If not, add a letter of your last name.`,
  chooseFirst: "First say who you are. Then your lesson opens.",
  start: ({ lesson }) => `Start: ${lesson}`,
  resume: ({ lesson }) => `Continue: ${lesson}`,
  passed: ({ passed, steps }) => `${passed} of ${steps} passed`,
  neverCopied: "You have not taken a copy yet.",
  copied: ({ when }) => `You last took a copy on ${when}. It has all your work.`,
  changedSince: ({ when }) => `You last took a copy on ${when}. You have done more since then.`,
  isKept: "This browser has agreed to keep your work, but a school can still wipe it.",
  mayBeCleared: "This browser may clear your work, for example after a week away.",
  taken: ({ file }) => `Look for ${file} in your downloads. Keep it somewhere that you can reach from home.`,
  notACopy: "That file is not a whole copy from “Take my work home”, so nothing was changed. To open one notebook, drag it into a lesson's list of files.",
  newerCopy: "That copy comes from a newer version of this site, so nothing was changed.",
  someoneElses: ({ owner, name }) => `This copy has the name ${owner}. Add it to the work of ${name}?`,
  brought: "Your work is here.",
  nothingNew: "You already have all of that work, or newer work, so nothing was changed.",
  keptBoth: ({ file, copy }) => `${file} was changed in both places. The later one keeps its name, and the other is now ${copy}.`,
  earlierWork: ({ when }) => `This browser has work with no name, last saved on ${when}.`,
  claim: "That is my work",
  failed: ({ reason }) => `That did not work, and your saved work is as it was. The browser says: ${reason}`,
};

/** A date and time, written in the page's language. @type {(time: string) => string} */
export const when = (time) => new Date(time).toLocaleString(globalThis.document?.documentElement.lang || "en", { dateStyle: "long", timeStyle: "short" });
