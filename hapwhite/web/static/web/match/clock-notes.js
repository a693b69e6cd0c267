// What a player must know before opening a board: that the first is due soon, or why one is back.
import { clockUntil } from "../lib/clock.js";
import { html, nothing } from "../lib/view.js";

/** @import { MatchBoard, MatchView } from "../api/shapes.js" */

/** @param {MatchView} match */
export function clockNotes({ open_by, replaced_boards, players, you }) {
  const boards = players.find(({ username }) => username === you)?.boards;
  return html`
    ${open_by ? html`<p class="hold">Open a board within <b>${clockUntil(open_by)}</b>, or you lose as a no-show.</p>` : nothing}
    ${replacedNotes(
      replaced_boards,
      boards,
      (number) => `Board ${number} was open while the server was down, so it has been replaced for both players.`,
    )}
  `;
}

/**
 * A note goes once its board is opened again.
 * @param {number[]} replaced
 * @param {MatchBoard[] | null | undefined} boards the visitor's own, if they play
 * @param {(number: number) => string} why
 */
export function replacedNotes(replaced, boards, why) {
  return replaced
    .filter((number) => !boards || boards[number - 1].state === "unopened")
    .map((number) => html`<p class="hold" role="status">${why(number)}</p>`);
}
