// One round of an analysis: each player's bid, what it gave away, and a perfect mix beside it.
import { html } from "../lib/view.js";
import { roundName } from "../match/bidding.js";
import { tileView } from "../match/tiles-and-cards.js";
import { percent } from "../match/odds.js";

/** @import { BidView, RoundAnalysis } from "../api/shapes.js" */

/** @param {number} change */
export function inPoints(change) {
  return change ? (change * 100).toFixed(1) : "0";
}

/**
 * @param {import("../match/live-match.js").LiveMatch} liveMatch
 * @param {RoundAnalysis} round
 */
export function judgedRoundView(liveMatch, round) {
  return html`
    <div class="judged-round">
      <h3>${roundName(round)}</h3>
      ${liveMatch.seats.map(({ username }) => judgedBidView(liveMatch.name(username), username, round))}
    </div>
  `;
}

/**
 * @param {string} name
 * @param {string} username
 * @param {RoundAnalysis} round
 */
function judgedBidView(name, username, round) {
  const { bids, loss, best } = round.players[username];
  return html`
    <details>
      <summary><bdi>${name}</bdi>: <span class=${loss ? "bad" : "good"}>${verdict(username, round)}</span></summary>
      <table class="mix">
        <thead>
          <tr>
            <td></td>
            ${bids.map(({ card }) => html`<th scope="col">Card ${card}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rowView("The bid", bids)}
        </tbody>
        <tbody>
          <tr>
            <th scope="rowgroup" colspan=${bids.length + 1}>A perfect mix, and how often it bids each way</th>
          </tr>
          ${best.map((each) => rowView(each.share < 0.001 ? "rarely" : percent(each.share), each.bids))}
        </tbody>
      </table>
    </details>
  `;
}

/**
 * @param {string} username
 * @param {RoundAnalysis} round
 */
function verdict(username, { players, odds_offered, odds_after }) {
  const { loss } = players[username];
  if (loss) return `gave away ${inPoints(loss)}% of a win`;
  if (odds_offered[username] === 0) return "no mistake, as no bid could have beaten perfect play";
  return odds_after[username] < odds_offered[username] ? "a perfect bid, and unlucky" : "a perfect bid";
}

/**
 * @param {string} label
 * @param {BidView[]} bids
 */
function rowView(label, bids) {
  return html`<tr>
    <th scope="row">${label}</th>
    ${bids.map(({ tile }) => html`<td>${tileView(tile)}</td>`)}
  </tr>`;
}
