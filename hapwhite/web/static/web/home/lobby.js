// The open invitations of others: each player's newest.
import { me } from "../account/account.js";
import { moreButton } from "../lib/controls.js";
import { linkListView } from "../lib/link-list.js";
import { html } from "../lib/view.js";
import { nameOf, timeLeft } from "../lib/words.js";
import { playsAsGuest } from "../match/invitation-terms.js";

/** @param {import("../api/live-list.js").LiveList<import("../api/shapes.js").MatchSummary>} invitations */
export function lobbyView(invitations) {
  const links = invitations.rows
    .filter(({ invited_by }) => invited_by !== me?.username)
    .map(({ id, players, rated, options }) => ({
      href: `/matches/${id}`,
      title: nameOf(players[0]),
      note: `${!rated ? "Unrated" : playsAsGuest() ? "Rated, but not for a guest" : "Rated"} · ${timeLeft(options.solve_seconds * 1000)} to solve`,
      status: "Join",
      urgent: true,
    }));
  return html`
    <section class="panel stack">
      <h2>Lobby</h2>
      ${linkListView(links, "Nobody is waiting for an opponent just now. Invite “Anyone”, and you will be listed here.")}
      ${moreButton(invitations)}
    </section>
  `;
}
