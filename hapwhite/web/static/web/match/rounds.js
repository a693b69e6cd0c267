// Settled rounds: the reveal of the latest, and the list of all.
import { pressing } from "../lib/controls.js";
import { html, keyed, nothing } from "../lib/view.js";
import { roundName } from "./bidding.js";
import { hasJustTied } from "./scoreboard.js";
import { cardView, tileView, WINNING_POINTS } from "./tiles-and-cards.js";

/** @import { LiveMatch } from "./live-match.js" */
/** @import { SettledRoundView } from "../api/shapes.js" */

/**
 * @param {LiveMatch} liveMatch
 * @param {SettledRoundView} round
 * @param {() => void} moveOn
 */
export function revealView(liveMatch, round, moveOn) {
  const [near, far] = liveMatch.seats.map(({ username }) => username);
  /** @type {(lot: SettledRoundView["cards"][number], index: number) => unknown} */
  const lot = ({ card, tiles, winner }, index) => html`
    <div class="lot revealed ${winner === near ? "to-near" : "to-far"}" .style=${`--order: ${index}`}>
      <span class="far">${tileView(tiles[far])}</span>${cardView(card)}<span class="near"
        >${tileView(tiles[near])}</span
      >
      <small class="unseen">taken by ${liveMatch.name(winner)}</small>
    </div>
  `;
  const startsTiebreak = hasJustTied(liveMatch.match);
  return keyed(
    round.number,
    html`
      <section class="panel stack felt" .style=${`--lots: ${round.cards.length}`}>
        <h2>${roundName(round)}: the bids are shown</h2>
        ${takingsView(liveMatch, round, far)}
        <div class="lots">${round.cards.map(lot)}</div>
        ${takingsView(liveMatch, round, near)}
        ${
          startsTiebreak
            ? html`<p>${WINNING_POINTS} all! The tiles come back, and the bidding starts over, one card at a time.</p>`
            : nothing
        }
        <button class="button large primary" data-next-step @click=${pressing(moveOn)}>
          ${liveMatch.match.result ? "See the result" : "Next round"}
        </button>
      </section>
    `,
  );
}

/**
 * @param {LiveMatch} liveMatch
 * @param {SettledRoundView} round
 * @param {string} username
 */
function takingsView(liveMatch, round, username) {
  const points = round.cards.reduce((sum, { card, winner }) => sum + (winner === username ? card : 0), 0);
  return html`<p class="takings" role="status">${liveMatch.name(username)} <b>+${points}</b></p>`;
}

/** @param {LiveMatch} liveMatch */
export function historyView(liveMatch) {
  const { rounds } = liveMatch.match;
  if (!rounds.length) return nothing;
  const names = liveMatch.seats.map(({ username }) => username);
  /** @param {SettledRoundView} round */
  const rows = (round) =>
    round.cards.map(
      ({ card, tiles, winner }, index) => html`
        <tr>
          <th scope="row">${index ? html`<span class="unseen">${roundName(round)}</span>` : roundName(round)}</th>
          ${names.map((name) => html`<td>${tileView(tiles[name])} <b class="won">${name === winner ? `+${card}` : ""}</b></td>`)}
        </tr>
      `,
    );
  return html`
    <section class="panel stack">
      <h2>Cards taken</h2>
      <table class="history">
        <thead>
          <tr>
            <td></td>
            ${names.map((name) => html`<th scope="col">${liveMatch.name(name)}</th>`)}
          </tr>
        </thead>
        ${rounds.map(
          (round) =>
            html`<tbody>
              ${rows(round)}
            </tbody>`,
        )}
      </table>
    </section>
  `;
}
