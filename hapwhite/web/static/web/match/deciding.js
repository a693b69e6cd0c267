// Between the parts: both hands are on the table, and each player proceeds or concedes.
import { confirmed } from "../lib/confirm.js";
import { pressing } from "../lib/controls.js";
import { html } from "../lib/view.js";
import { listed } from "../lib/words.js";
import { oddsView } from "./odds.js";
import { handView, WINNING_POINTS } from "./tiles-and-cards.js";

/** @import { LiveMatch } from "./live-match.js" */

/** @param {LiveMatch} liveMatch */
export function decidingView(liveMatch) {
  const { rounds } = liveMatch.match.options;
  const offer = rounds.length > 1 ? `${listed(rounds.map(String))} at a time` : "all at once";
  return html`
    <section class="panel stack">
      <h2>The tiles are out</h2>
      ${liveMatch.seats.map((seat) => handView(liveMatch.name(seat.username), seat.tiles))}
      <p>
        Now cards worth 1 to 8 points come up, ${offer}. Both players secretly put a tile on each card, and the higher
        tile takes it. A tile is used once. <b>The first to ${WINNING_POINTS} points wins.</b>
      </p>
      ${oddsView(liveMatch)} ${proceedView(liveMatch)}
    </section>
  `;
}

/** @param {LiveMatch} liveMatch */
function proceedView(liveMatch) {
  if (!liveMatch.allows("proceed")) return waitingView(liveMatch);
  return html`
    <button class="button large primary" data-next-step @click=${pressing(() => liveMatch.move("proceed"))}>
      ${liveMatch.waitingIn("proceed") ? "Proceeding…" : "Proceed to the bidding"}
    </button>
  `;
}

/** @param {LiveMatch} liveMatch */
export function waitingView(liveMatch) {
  const names = liveMatch.match.waiting_for.map((username) => liveMatch.name(username));
  return statusView(names.length ? `Waiting for ${listed(names)}.` : "One moment…");
}

/** @param {string} text */
export function statusView(text) {
  return html`<p class="waiting" role="status" tabindex="-1" data-next-step>${text}</p>`;
}

/** @param {LiveMatch} liveMatch */
export async function concede(liveMatch) {
  const body = `The match ends at once, and ${liveMatch.name(liveMatch.seats[1].username)} wins it.`;
  if (await confirmed({ title: "Concede the match?", body, yes: "Concede" })) await liveMatch.move("concede");
}
