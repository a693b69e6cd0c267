// The 16 times, fastest first, with the tile that each earned. Any of them opens its board.
import { html, nothing, redraw } from "../lib/view.js";
import { stopwatch } from "../lib/words.js";
import { shownBoard } from "../pieces/board.js";
import { Marking, marksOf } from "../pieces/calls.js";
import { tileView } from "./tokens.js";

/** @import { Board, Seat } from "./types.js" */

export class Ladder {
  #table;
  #marking = new Marking();
  /** @type {number | null} */
  #unfolded = null;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  view() {
    const rungs = this.#table.seats
      .flatMap((seat, side) => (seat.boards ?? []).map((board) => ({ seat, side, board })))
      .filter(({ board }) => board.tile)
      .toSorted((a, b) => Number(b.board.tile) - Number(a.board.tile));
    if (!rungs.length) return nothing;
    return html`
      <section class="panel stack">
        <h2>The 16 times, fastest first</h2>
        <div class="ladder-head">
          ${this.#table.seats.map(({ username }) => html`<b>${this.#table.name(username)}</b>`)}
        </div>
        <ol class="ladder">
          ${rungs.map((rung, index) => this.#rungView(rung, index))}
        </ol>
      </section>
    `;
  }

  /**
   * @param {{seat: Seat, side: number, board: Board}} rung
   * @param {number} index
   */
  #rungView({ seat, side, board }, index) {
    const unfolded = this.#unfolded === board.tile;
    const toggle = () => {
      this.#unfolded = unfolded ? null : board.tile;
      this.#marking.clear();
      redraw();
    };
    return html`
      <li class="side-${side}" .style=${`--order: ${index}`}>
        <button class="rung" aria-expanded=${unfolded} @click=${toggle}>
          <span class="time">
            <span class="unseen">${this.#table.name(seat.username)},</span>
            <small>Board ${board.number}</small>
            <b class=${board.penalty_ms ? "bad" : ""}>${stopwatch(board.total_ms ?? 0)}</b>
          </span>
          ${tileView(board.tile ?? 0)}
          <small class="note">${board.penalty_ms ? `${board.penalty_ms / 1000} s penalty` : ""}</small>
        </button>
        ${unfolded ? this.#boardView(board) : nothing}
      </li>
    `;
  }

  /** @param {Board} board */
  #boardView(board) {
    const [pieces, marks] = [board.pieces ?? [], marksOf(board)];
    return html`
      <div class="unfolded">
        ${shownBoard(pieces, this.#marking.drawn(marks))} ${this.#marking.listView(pieces, marks)}
      </div>
    `;
  }
}
