// The commentator's view of part 1: both players' clocks, and each board once both have called Gyul on it.
import { clockSince } from "../lib/clock.js";
import { html, nothing, redraw } from "../lib/view.js";
import { nameOf, sentence } from "../lib/words.js";
import { shownBoard } from "../pieces/board.js";
import { Marking, marksOf } from "../pieces/calls.js";
import { latestOf, boardStripView } from "./board-strip.js";
import { timeView, verdictOf } from "./verdict.js";

/** @import { MatchBoard, SeatView } from "../api/shapes.js" */

/** Follows one player from board to board, unless the commentator has picked an earlier one. */
export class WatchedBoards {
  #marking = new Marking();
  #pinned = 0;

  /** @param {SeatView} seat */
  view(seat) {
    const boards = seat.boards ?? [];
    const latest = latestOf(boards);
    const shown = boards.find(({ number, opened_at }) => opened_at && number === this.#pinned) ?? latest;
    // A player is mostly on a board that is still covered, which would leave nothing to comment on.
    const revealed = shown === latest && !shown?.pieces && latestOf(boards.filter(({ pieces }) => pieces));
    /** @param {MatchBoard} board */
    const pin = (board) => {
      this.#pinned = board === latest ? 0 : board.number;
      redraw();
    };
    return html`
      <section class="panel stack watched-boards" aria-label=${nameOf(seat)}>
        <h2>${nameOf(seat)}</h2>
        ${boardStripView(boards, shown, pin)}
        ${shown ? this.#boardView(shown) : html`<p class="waiting">${nameOf(seat)} has not opened a board yet.</p>`}
        ${revealed ? this.#boardView(revealed) : nothing}
      </section>
    `;
  }

  /** @param {MatchBoard} board */
  #boardView(board) {
    if (!board.pieces) return coveredView(board);
    const marks = board.state === "judged" ? marksOf(board) : [];
    const { text, tone } = verdictOf(board);
    return html`
      <div class="stage-head">
        <h2 class=${tone}><small>Board ${board.number}</small> ${sentence(text)}</h2>
        ${timeView(board)}
      </div>
      <div class="unfolded">
        ${shownBoard(board.pieces, this.#marking.drawn(marks))} ${this.#marking.listView(board.pieces, marks)}
      </div>
    `;
  }
}

/** @param {MatchBoard} board */
function coveredView(board) {
  return html`
    <div class="stage-head">
      <h2><small>Board ${board.number}</small> ${sentence(verdictOf(board).text)}</h2>
      ${board.state === "open" ? html`<span class="clock">${clockSince(board.opened_at ?? "")}</span>` : timeView(board)}
    </div>
    <p class="waiting">Its pieces and calls show once both players have called Gyul on it.</p>
  `;
}
