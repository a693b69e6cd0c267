// What a match that has not begun will be played for, and how fast.
import { me } from "../account/account.js";
import { signInAddress } from "../account/sign-in-page.js";
import { html } from "../lib/view.js";
import { listed, timeLeft } from "../lib/words.js";

/** @import { MatchView } from "../api/shapes.js" */

/** A visitor becomes a guest with their first game. */
export function playsAsGuest() {
  return !me || me.guest;
}

/** Leads back to the present page. */
export function takeNameLink() {
  return html`<a href="/sign-in?new&amp;next=${encodeURIComponent(location.pathname)}">Take a name</a>`;
}

/** @param {MatchView} match */
export function termsView(match) {
  const { solve_seconds, move_seconds, rounds } = match.options;
  return html`
    <p class="quiet">${ratingView(match)}</p>
    <p class="quiet">
      ${match.practice ? "" : `${timeLeft(solve_seconds * 1000)} to solve the eight boards, and `}${timeLeft(move_seconds * 1000)}
      for each bid. Cards come ${listed(rounds.map(String))} at a time.
    </p>
  `;
}

/** @param {MatchView} match */
function wouldMakeItUnrated({ rated, you, players }) {
  return rated && !you && players.length < 2 && playsAsGuest();
}

/** @param {MatchView} match */
function ratingView(match) {
  const { rated, you, quick, players, public: isPublic, practice, seed_chosen } = match;
  if (wouldMakeItUnrated(match))
    return html`<b>Unrated if you accept as a guest.</b> <a href=${signInAddress()}>Sign in</a> to play for a rating.
      New here? ${takeNameLink()}.`;
  if (practice) return "Unrated, as the tiles are chosen.";
  if (seed_chosen) return "Unrated, as the inviter chose the seed that deals the boards and cards.";
  if (!isPublic) return "Unrated, as it is private.";
  if (!rated) return you && playsAsGuest() ? "Unrated, as you are a guest." : "Unrated.";
  if (!you || players.length > 1) return "Rated.";
  return quick ? "Rated, unless your opponent is a guest or asks for no rating." : "Rated, unless a guest accepts.";
}
