// Settled rounds: the reveal of the latest, and the list of all.
import { pressing } from "../lib/controls.js";
import { html, keyed, nothing } from "../lib/view.js";
import { roundName } from "./bidding.js";
import { cardView, tileView, WINNING_POINTS } from "./tokens.js";

/** @import { Table } from "./table.js" */
/** @import { SettledRound } from "./types.js" */

/**
 * @param {Table} table
 * @param {SettledRound} round
 * @param {() => void} moveOn
 */
export function revealView(table, round, moveOn) {
  const [near, far] = table.seats.map(({ username }) => username);
  /** @type {(lot: SettledRound["cards"][number], index: number) => unknown} */
  const lot = ({ card, tiles, winner }, index) => html`
    <div class="lot revealed ${winner === near ? "to-near" : "to-far"}" .style=${`--order: ${index}`}>
      <span class="far">${tileView(tiles[far])}</span>${cardView(card)}<span class="near"
        >${tileView(tiles[near])}</span
      >
      <small class="unseen">taken by ${table.name(winner)}</small>
    </div>
  `;
  const startsTiebreak = table.match.round?.tiebreak && !round.tiebreak;
  return keyed(
    round.number,
    html`
      <section class="panel stack felt" .style=${`--lots: ${round.cards.length}`}>
        <h2>${roundName(round)}: the bids are shown</h2>
        ${takingsView(table, round, far)}
        <div class="lots">${round.cards.map(lot)}</div>
        ${takingsView(table, round, near)}
        ${
          startsTiebreak
            ? html`<p>${WINNING_POINTS} all! The tiles come back, and the bidding starts over, one card at a time.</p>`
            : nothing
        }
        <button class="button large primary" data-next-step @click=${pressing(moveOn)}>
          ${table.match.result ? "See the result" : "Next round"}
        </button>
      </section>
    `,
  );
}

/**
 * @param {Table} table
 * @param {SettledRound} round
 * @param {string} username
 */
function takingsView(table, round, username) {
  const points = round.cards.reduce((sum, { card, winner }) => sum + (winner === username ? card : 0), 0);
  return html`<p class="takings" role="status">${table.name(username)} <b>+${points}</b></p>`;
}

/** @param {Table} table */
export function historyView(table) {
  const { rounds } = table.match;
  if (!rounds.length) return nothing;
  const names = table.seats.map(({ username }) => username);
  /** @param {SettledRound} round */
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
            ${names.map((name) => html`<th scope="col">${table.name(name)}</th>`)}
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
