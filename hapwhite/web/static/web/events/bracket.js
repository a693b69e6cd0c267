// A single-elimination tournament as a tree, drawn to its final from the start.
import { html, nothing } from "../lib/view.js";
import { pairingView } from "./pairing.js";

/** @import { Pairing, Tournament } from "./types.js" */

/** @param {Tournament} tournament */
export function bracketView(tournament) {
  const columns = columnsOf(tournament);
  /** @type {(tables: (Pairing | undefined)[], index: number) => unknown} */
  const column = (tables, index) => html`
    <div>
      <h3>${["Final", "Semifinals", "Quarterfinals"][columns.length - 1 - index] ?? `Round ${index + 1}`}</h3>
      <ol>
        ${tables.map((pairing) => html`<li>${pairing ? pairingView(tournament, pairing) : nothing}</li>`)}
      </ol>
    </div>
  `;
  return html`<section class="panel bracket" aria-label="Bracket" tabindex="0">${columns.map(column)}</section>`;
}

/**
 * @param {Tournament} tournament
 * @returns {(Pairing | undefined)[][]} every table of every round; none where nobody came through
 */
function columnsOf({ rounds, round_count }) {
  const count = Math.max(round_count ?? 0, rounds.length);
  /** @type {(Pairing | undefined)[][]} */
  const columns = [];
  for (let index = 0; index < count; index++) {
    const drawn = new Map(rounds[index]?.pairings.map((pairing) => [pairing.table, pairing]));
    const before = columns.at(-1) ?? [];
    /** @param {number} table */
    const pairingAt = (table) =>
      rounds[index] ? drawn.get(table) : foreseen(table, before.slice(2 * table - 2, 2 * table));
    columns.push(Array.from({ length: 2 ** (count - 1 - index) }, (_, place) => pairingAt(place + 1)));
  }
  return columns;
}

/**
 * @param {number} table
 * @param {(Pairing | undefined)[]} feeders
 * @returns {Pairing} a table of a round that is not drawn yet, with those who have already reached it
 */
function foreseen(table, feeders) {
  return { table, players: feeders.map((feeder) => feeder?.winner ?? ""), match: null, winner: null, decided: false };
}
