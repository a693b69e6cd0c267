// What a set of matches adds up to: all of a player's, or those against one opponent.
import { html, nothing } from "../lib/view.js";
import { dateOf, plural, stopwatch } from "../lib/words.js";
import { playerLink } from "../account/player-link.js";
import { changeOf } from "./rating-words.js";

/** @import { PastResult, PlayerStats } from "../api/shapes.js" */

export const RESULTS = { won: "Won", lost: "Lost", no_winner: "No winner" };

/** @param {Pick<PlayerStats, "results" | "boards" | "bidding">} tally */
export function figuresView({ results, boards, bidding }) {
  const undecided = results.no_winner ? `, ${results.no_winner} with no winner` : "";
  return html`
    <dl class="figures">
      ${figureView("Won and lost", `${results.wins} – ${results.losses}`, matches(results.played) + undecided)}
      ${figureView("Time per board", boards.average_ms === null ? "–" : stopwatch(boards.average_ms), "without penalties")}
      ${figureView("Clean boards", share(boards.clean_share, 0), `${boards.clean} of ${boards.played}`)}
      ${figureView("Given away", share(bidding.given_away, 1), "chance of winning, by a recent match’s bids")}
    </dl>
  `;
}

/**
 * @param {string} name
 * @param {string} figure
 * @param {string} note
 */
export function figureView(name, figure, note) {
  return html`
    <div>
      <dt>${name}</dt>
      <dd><b>${figure}</b> <small>${note}</small></dd>
    </div>
  `;
}

/** @param {(Pick<PastResult, "match" | "ended_at" | "result" | "rating"> & {opponent: Parameters<typeof playerLink>[0]})[]} results */
export function resultsView(results) {
  return html`
    <ul class="past-results">
      ${results.map(
        ({ match, ended_at, opponent, result, rating }) => html`
          <li>
            <span>
              <a href="/matches/${match}"><b>${RESULTS[result]}</b></a> against ${playerLink(opponent)}
              <small>${dateOf(ended_at)}</small>
            </span>
            ${rating ? html`<b><span class="unseen">Rating </span>${changeOf(rating.change)}</b>` : nothing}
          </li>
        `,
      )}
    </ul>
  `;
}

/** @param {number} count */
function matches(count) {
  return plural(count, "match", "matches");
}

/**
 * @param {number | null} fraction
 * @param {number} decimals
 */
export function share(fraction, decimals) {
  return fraction === null ? "–" : `${(100 * fraction).toFixed(decimals)}%`;
}
