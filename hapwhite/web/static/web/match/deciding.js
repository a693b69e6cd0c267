// Between the parts: both hands are on the table, and each player proceeds or concedes.
import { confirmed } from "../lib/confirm.js";
import { pressing } from "../lib/controls.js";
import { html } from "../lib/view.js";
import { listed } from "../lib/words.js";
import { handView, WINNING_POINTS } from "./tokens.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function decidingView(table) {
  const { rounds } = table.match.options;
  const offer = rounds.length > 1 ? `${listed(rounds.map(String))} at a time` : "all at once";
  return html`
    <section class="panel stack">
      <h2>The tiles are out</h2>
      ${table.seats.map((seat) => handView(table.name(seat.username), seat.tiles))}
      <p>
        Now cards worth 1 to 8 points come up, ${offer}. Both players secretly put a tile on each card, and the higher
        tile takes it. A tile is used once. <b>The first to ${WINNING_POINTS} points wins.</b>
      </p>
      ${
        table.allows("proceed")
          ? html`
              <button class="button large primary" data-next-step @click=${pressing(() => table.move("proceed"))}>
                Proceed to the bidding
              </button>
            `
          : waitingView(table)
      }
    </section>
  `;
}

/** @param {Table} table */
export function waitingView(table) {
  const names = table.match.waiting_for.map((username) => table.name(username));
  const text = names.length ? `Waiting for ${listed(names)}.` : "One moment…";
  return html`<p class="waiting" role="status" tabindex="-1" data-next-step>${text}</p>`;
}

/** @param {Table} table */
export async function concede(table) {
  const body = `The match ends at once, and ${table.name(table.seats[1].username)} wins it.`;
  if (await confirmed({ title: "Concede the match?", body, yes: "Concede" })) await table.move("concede");
}
