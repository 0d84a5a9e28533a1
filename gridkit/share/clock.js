// Asks Python for news whenever the player does something or a tick is due.

/**
 * Only one question is out at a time, and the messages that come meanwhile go together in the
 * next. So a slow game skips frames, and never builds up a backlog.
 * @param {(messages: unknown[]) => number | Promise<number>} ask
 *   Gives the seconds until the next tick, or -1 if none is to come.
 * @returns {(message?: unknown) => Promise<void>} Sends a message, or just asks for news.
 */
export function makeClock(ask) {
  /** @type {unknown[]} */
  const waiting = [];
  let isAsking = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {unknown} [message] */
  async function send(message) {
    if (message) waiting.push(message);
    if (isAsking) return;
    isAsking = true;
    clearTimeout(timer);
    let seconds;
    try {
      do seconds = await ask(waiting.splice(0));
      while (waiting.length);
    } finally {
      isAsking = false;
    }
    if (seconds > 0.02) {
      timer = setTimeout(() => send(), seconds * 1000);
    } else if (seconds >= 0) {
      // Near a tick, keys too wait for the screen, so that each refresh costs one frame.
      isAsking = true;
      requestAnimationFrame(() => {
        isAsking = false;
        send();
      });
    }
  }
  return send;
}
