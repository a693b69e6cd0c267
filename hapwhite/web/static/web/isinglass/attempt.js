// A session that is an attempt at a contest.
import { Live } from "../api/live.js";
import { get } from "../api/request.js";
import { clockUntil } from "../lib/clock.js";
import { every } from "../lib/timing.js";
import { html, nothing } from "../lib/view.js";
import { dateInZone } from "../lib/words.js";

/** @import { ContestSummary, SessionView } from "../api/shapes.js" */

/** An organizer can move the closing time, and a player's feed does not tell of that. */
const REFRESH_MS = 30_000;

/**
 * @param {SessionView} session
 * @param {AbortSignal} signal
 * @returns {Promise<{value: ContestSummary | undefined}>}
 */
export async function contestOf({ id, ranked, retry_of }, signal) {
  const [found] = ranked || retry_of ? [] : (await get(`isinglass/contests/?session=${id}`, { signal })).results;
  if (!found) return { value: undefined };
  // Only its own view has the server's time, which the countdown needs.
  const read = () => get(`isinglass/contests/${found.slug}/`, { signal });
  const live = await Live.load(read, { signal, concerns: ({ data }) => data.session === id });
  every(REFRESH_MS, signal, () => live.value?.phase === "running" && live.refresh());
  return live;
}

/** @param {ContestSummary | undefined} contest */
export function contestLine(contest) {
  if (!contest) return nothing;
  return html`
    <p class="contest-line">
      <a href="/contests/${contest.slug}"><bdi>${contest.name}</bdi></a> ${closingView(contest)}
    </p>
  `;
}

/** @param {ContestSummary} contest */
function closingView({ phase, closes_at }) {
  if (phase !== "running") return html`<span>Closed</span>`;
  if (!closes_at) return html`<span>Open until its organizer closes it</span>`;
  return html`<span>Closes in ${clockUntil(closes_at)}</span> <small>${dateInZone(closes_at)}</small>`;
}
