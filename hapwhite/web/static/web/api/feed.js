// Follows a feed by long polling, which works behind a proxy that would hold a stream back.
import { pause } from "../lib/timing.js";
import { getUnchecked } from "./request.js";
import { mayLongPoll, longPollHandover } from "./tabs.js";

const WAIT_SECONDS = 25;
const PAUSE_MS = { seen: 2000, hidden: 15_000, refused: 10_000 };

/** @import { FeedEvent } from "./shapes.js" */

/**
 * @template {`${string}events/`} Path
 * @param {import("./routes.js").Known<"GET", Path>} path
 * @param {{after: number, signal: AbortSignal}} from
 * @param {(feedEvents: FeedEvent[]) => unknown} listener the next read waits for it
 */
export async function follow(path, { after, signal }, listener) {
  while (!signal.aborted) {
    const turn = AbortSignal.any([signal, longPollHandover()]);
    const feedEvents = await read(path, after, turn);
    if (feedEvents?.length) {
      after = feedEvents[feedEvents.length - 1].id;
      await listener(feedEvents);
    }
    if (!feedEvents) await pause(PAUSE_MS.refused, turn);
    else if (!mayLongPoll) await pause(document.hidden ? PAUSE_MS.hidden : PAUSE_MS.seen, turn);
  }
}

/**
 * @param {string} path
 * @param {number} after
 * @param {AbortSignal} signal
 * @returns {Promise<FeedEvent[] | null>} null if refused or called off; asking again from `after` loses nothing
 */
async function read(path, after, signal) {
  const held = mayLongPoll ? await longPoll(`${path}?after=${after}&wait=${WAIT_SECONDS}`, signal) : null;
  const answer = held ?? (await getUnchecked(`${path}?after=${after}&wait=0`, { signal }).catch(() => null));
  if (mayLongPoll && !held && !answer?.results.length) await pause(PAUSE_MS.seen, signal);
  return answer?.results ?? null;
}

/**
 * It is tried once. Only a plain read can tell an outage from a proxy that cuts a wait short, or when the outage ends.
 * @param {string} path
 * @param {AbortSignal} signal
 */
function longPoll(path, signal) {
  /** @param {number} attempt */
  const beforeAttempt = (attempt) => {
    if (attempt > 1) throw new DOMException("The wait was cut short.", "AbortError");
  };
  return getUnchecked(path, { signal, holdMs: WAIT_SECONDS * 1000, insist: false, beforeAttempt }).catch(() => null);
}
