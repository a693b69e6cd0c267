// An invitation or a wait that came to nothing, and why.
import { pressing } from "../lib/controls.js";
import { html } from "../lib/view.js";
import { findOpponent, playTheHouse } from "./start.js";

/** @import { LiveMatch } from "./live-match.js" */
/** @import { MatchSummary } from "../api/shapes.js" */

const RIGHT_NOW_SECONDS = 3600;

/** @param {MatchSummary["options"]} options */
export function isForRightNow({ solve_seconds, ready_seconds }) {
  return Math.min(solve_seconds, ready_seconds ?? solve_seconds) <= RIGHT_NOW_SECONDS;
}

/** @param {MatchSummary} match */
export function neverBegan({ cancellation }) {
  return cancellation !== null && cancellation !== "ruling";
}

/** @param {LiveMatch} liveMatch */
export function calledOffView(liveMatch) {
  const { match } = liveMatch;
  const [headline, cause] = match.quick ? endOfWait(liveMatch) : endOfInvitation(liveMatch);
  const again = match.quick && match.you;
  const find = () => (again ? findOpponent(match, { replace: true }) : findOpponent());
  return html`
    <section class="panel stack narrow">
      <h2 tabindex="-1" data-next-step>${headline}</h2>
      <p>${cause}</p>
      <div class="row fill">
        <button class="button primary" @click=${pressing(find)}>${again ? "Look again" : "Find an opponent"}</button>
        <button class="button" @click=${pressing(playTheHouse)}>Play the house</button>
        <a class="button" href="/">All games</a>
      </div>
    </section>
  `;
}

/** @param {LiveMatch} liveMatch */
function endOfWait(liveMatch) {
  const { you, invited_by, cancellation } = liveMatch.match;
  if (you && cancellation === "expired")
    return ["No opponent was found", "Nobody came in time, or this page lost its connection for a while."];
  return ["The wait is over", `${liveMatch.name(invited_by)} stopped looking for an opponent.`];
}

/** @param {LiveMatch} liveMatch */
function endOfInvitation(liveMatch) {
  const { cancellation, players, options } = liveMatch.match;
  const [inviter, invitee] = players.map(({ username }) => liveMatch.name(username));
  if (cancellation === "declined") return ["This invitation was declined", `${invitee} declined it.`];
  if (cancellation === "expired" && isForRightNow(options))
    return [
      "This invitation has expired",
      "It was to play right now, and lasted only while its maker kept its page open.",
    ];
  if (cancellation === "expired") return ["This invitation has expired", "Nobody accepted it in time."];
  return ["This invitation was cancelled", `${inviter} cancelled it, so its link no longer starts a match.`];
}
