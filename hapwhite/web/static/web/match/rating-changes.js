// The ratings that a result moved. A job works them out just after the match ends.
import { get } from "../api/request.js";
import { pause } from "../lib/timing.js";
import { html, redraw } from "../lib/view.js";
import { playerLink } from "../account/player-link.js";
import { changeOf, ratingOf } from "../profile/rating-words.js";

/** @import { LiveMatch } from "./live-match.js" */
/** @import { MatchRatings } from "../api/shapes.js" */
/** @typedef {{revision: number, players: MatchRatings["players"]}} Asked a ruling makes a new revision */

const LONGEST_PAUSE_MS = 10_000;

/** @type {WeakMap<LiveMatch, Asked>} */
const lastAsked = new WeakMap();

/** @param {LiveMatch} liveMatch */
export function ratingChangesView(liveMatch) {
  const { match, seats } = liveMatch;
  if (match.rated && lastAsked.get(liveMatch)?.revision !== match.revision) ask(liveMatch).catch(() => {});
  const moved = lastAsked.get(liveMatch)?.players ?? {};
  const rows = seats
    .filter(({ username }) => Object.hasOwn(moved, username))
    .map((seat) => {
      const { before, after, change } = moved[seat.username];
      return html`
        <p>
          ${playerLink(seat, seat.username === match.you ? "Your rating" : undefined)}: ${ratingOf(before)} to
          ${ratingOf(after)} <b class=${change > 0 ? "good" : "bad"}>(${changeOf(change)})</b>
        </p>
      `;
    });
  return html`<div class="rating-changes" aria-live="polite">${rows}</div>`;
}

/** @param {LiveMatch} liveMatch */
async function ask(liveMatch) {
  const { match, path, signal } = liveMatch;
  /** @type {Asked} */
  const asked = { revision: match.revision, players: {} };
  lastAsked.set(liveMatch, asked);
  for (let wait = 200; lastAsked.get(liveMatch) === asked; wait = Math.min(2 * wait, LONGEST_PAUSE_MS)) {
    /** @type {MatchRatings} */
    const { pending, players } = await get(`${path}ratings/`, { signal });
    asked.players = players;
    if (!pending) return redraw();
    await pause(wait, signal);
  }
}
