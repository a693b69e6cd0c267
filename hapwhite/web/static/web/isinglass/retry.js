// A session that plays another's boards again, and how the two compare.
import { me } from "../account/account.js";
import { html, nothing } from "../lib/view.js";
import { nameOf, plural, signed } from "../lib/words.js";

/** @import { Original, SessionView } from "../api/shapes.js" */

/** @param {Original} original */
function isOwn({ player }) {
  return player.username === me?.username;
}

/** @param {SessionView} session */
export function originalName({ original }) {
  return original && !isOwn(original) ? nameOf(original.player) : "Your earlier try";
}

/** @param {SessionView} session */
export function retryLine({ original, retry_of, only_board, phase }) {
  if (!original) return nothing;
  const isFriends = !isOwn(original) && !only_board;
  const again = `${only_board ? `Board ${only_board}` : "All five"} again${original.from_turn ? `, from turn ${original.from_turn}` : ""}.`;
  return html`
    <p class="contest-line">
      ${isFriends ? html`<span><bdi>${nameOf(original.player)}</bdi>’s boards</span>` : html`<a href="/isinglass/${retry_of}">Back to the session</a>`}
      ${original.score === null || phase !== "playing" ? nothing : html`<span>To beat: ${signed(original.score)}</span>`}
      <small>${isFriends ? nothing : again} Unranked.</small>
    </p>
  `;
}

/**
 * @param {SessionView} session
 * @param {number} number of a board that is over
 */
export function originalOutcome(session, number) {
  const board = session.original?.boards.find((each) => each.number === number);
  if (!board) return nothing;
  const how = board.outcome === "cleared" ? `${plural(board.turns_left, "turn")} to spare` : "botched";
  return html`<small><bdi>${originalName(session)}</bdi>: ${how}</small>`;
}

/** @param {SessionView} session */
export function comparedView({ original, score }) {
  if (!original || original.score === null || score === null) return nothing;
  const lead = score - original.score;
  const whose = isOwn(original) ? "your earlier" : html`<bdi>${nameOf(original.player)}</bdi>’s`;
  const margin = lead ? `${plural(Math.abs(lead), "point")} ${lead > 0 ? "more" : "less"} than` : "the same as";
  return html`<p class="compared">That is <b>${margin}</b> ${whose} ${signed(original.score)}.</p>`;
}
