// The head of a match's page: who plays, how they stand, and how long there is.
import { clockUntil } from "../lib/clock.js";
import { html, nothing } from "../lib/view.js";
import { nameOf, sentence } from "../lib/words.js";
import { playerLink } from "../account/player-link.js";
import { WINNING_POINTS } from "./tiles-and-cards.js";

/** @import { LiveMatch } from "./live-match.js" */
/** @import { Phase } from "../api/derived.js" */
/** @import { MatchView, SeatView } from "../api/shapes.js" */

/** @type {Record<Phase, string>} */
const PHASE_NAMES = {
  invited: "Invitation",
  solving: "Part 1: boards",
  ranking: "Ranking the times",
  deciding: "Tiles awarded",
  bidding: "Part 2: bidding",
  finished: "Finished",
  cancelled: "Cancelled",
};

/** @param {import("../api/shapes.js").MatchSummary} match */
export function phaseName({ phase, quick, cancellation }) {
  if (cancellation === "declined" || cancellation === "expired") return sentence(cancellation);
  return quick && phase === "invited" ? "Quick pairing" : PHASE_NAMES[phase];
}

/**
 * Every card goes to someone, so only a tie takes the points back to nothing.
 * @param {MatchView} match
 */
export function hasJustTied({ round, players }) {
  return Boolean(round?.tiebreak) && players.every(({ points }) => !points);
}

/**
 * @param {Pick<LiveMatch, "match" | "seats"> & {revealing?: boolean}} shown `revealing` while the last round's bids are
 * @param {typeof playerLink} [nameView]
 */
export function scoreboardView({ match, seats: asTheyStand, revealing }, nameView = playerLink) {
  const tied = revealing && hasJustTied(match);
  const seats = tied ? asTheyStand.map((seat) => ({ ...seat, points: WINNING_POINTS })) : asTheyStand;
  const phase = match.round?.tiebreak ? `Tiebreak after ${WINNING_POINTS}–${WINNING_POINTS}` : phaseName(match);
  return html`
    <header class="scoreboard">
      <h1 class="unseen">Hap & White: ${seats.map(nameOf).join(" against ")}</h1>
      ${seatView(match, seats[0], nameView)}
      <p class="phase"><b>${phase}</b><small>${deadlineView(match)}</small></p>
      ${seats[1] ? seatView(match, seats[1], nameView) : html`<div class="seat"><b class="quiet">${match.cancellation ? "Nobody" : "Open seat"}</b></div>`}
    </header>
  `;
}

/** @param {MatchView} match */
function deadlineView({ held, deadline }) {
  if (held.length) return "On hold";
  return deadline ? html`${clockUntil(deadline)} left` : nothing;
}

/**
 * @param {MatchView} match
 * @param {SeatView} seat
 * @param {typeof playerLink} nameView
 */
function seatView(match, seat, nameView) {
  const scored = match.phase === "bidding" || match.rounds.length > 0;
  const progress = match.phase === "solving" ? (seat.done ? "done" : "solving") : "";

  return html`
    <div class="seat">
      <b>${nameView(seat, seat.username === match.you ? "You" : undefined)}</b>
      ${
        scored
          ? html`
              <span class="points">${seat.points}<span class="unseen"> points</span></span>
              <span class="race" .style=${`--share: ${Math.min(1, seat.points / WINNING_POINTS)}`}></span>
            `
          : html`<small>${progress}</small>`
      }
    </div>
  `;
}
