// What a player must know before opening a board: that the first is due soon, or why one is back.
import { clockUntil } from "../lib/clock.js";
import { html, nothing } from "../lib/view.js";

/** @param {import("../api/shapes.js").MatchView} match */
export function clockNotes({ open_by, replaced_boards, players, you }) {
  const boards = players.find(({ username }) => username === you)?.boards;
  const toPlay = replaced_boards.filter((number) => !boards || boards[number - 1].state === "unopened");
  return html`
    ${
      open_by
        ? html`<p class="panel">Open a board within <b>${clockUntil(open_by)}</b>, or you lose as a no-show.</p>`
        : nothing
    }
    ${toPlay.map(
      (number) =>
        html`<p class="panel" role="status">
          Board ${number} was open while the server was down, so it has been replaced for both players.
        </p>`,
    )}
  `;
}
