// The calls made on a board, and how they are marked once it is judged.
import { html, nothing, redraw } from "../lib/view.js";
import { sentence, stopwatch } from "../lib/words.js";
import { trioOf } from "./haps.js";
import { trioView } from "./piece.js";
import { reasonOf } from "./reasons.js";

/** @import { Mark } from "./board.js" */
/** @import { Piece } from "./haps.js" */

/**
 * @param {Piece[]} pieces
 * @param {string[]} calls
 * @param {string} latest the call to point out
 * @param {boolean} numbered
 */
export function callsView(pieces, calls, latest, numbered) {
  /** @param {string} call */
  const item = (call) => html`
    <li class=${call === latest ? "latest" : ""}>
      ${trioView(trioOf(pieces, call))}<span class=${numbered ? "digits" : "unseen"}>${call}</span>
    </li>
  `;
  return html`<ul class="calls" aria-label="Haps called">
    ${calls.map(item)}
  </ul>`;
}

/**
 * @param {{calls: string[] | null, wrong: string[] | null, missed: string[] | null}} board
 * @returns {Mark[]} the faults first
 */
export function marksOf({ calls, wrong, missed }) {
  /** @type {(list: string[] | null | undefined, kind: Mark["kind"]) => Mark[]} */
  const marked = (list, kind) => (list ?? []).map((call) => ({ call, kind }));
  const found = calls?.filter((call) => !wrong?.includes(call));
  return [...marked(wrong, "wrong"), ...marked(missed, "missed"), ...marked(found, "found")];
}

/** A judged board's marks as a list. The faults are drawn on the board, or else the one mark that the reader picks. */
export class Marking {
  #picked = "";

  /** @param {Mark[]} marks */
  drawn(marks) {
    const picked = marks.filter(({ call }) => call === this.#picked);
    return picked.length ? picked : marks.filter(({ kind }) => kind !== "found");
  }

  clear() {
    this.#picked = "";
  }

  /**
   * @param {Piece[]} pieces
   * @param {Mark[]} marks
   * @param {boolean} [running] on a board that is still open, a hap is not missed yet
   */
  listView(pieces, marks, running = false) {
    if (!marks.length) return html`<p class="quiet">This board has no hap at all.</p>`;
    return html`<ul class="marking">
      ${marks.map((mark) => this.#itemView(trioOf(pieces, mark.call), mark, running))}
    </ul>`;
  }

  /**
   * @param {Piece[]} trio
   * @param {Mark} mark
   * @param {boolean} running
   */
  #itemView(trio, { call, kind, atMs }, running) {
    const pick = () => {
      this.#picked = this.#picked === call ? "" : call;
      redraw();
    };
    return html`
      <li>
        <button class=${kind} aria-pressed=${this.#picked === call} @click=${pick}>
          ${trioView(trio)}
          <span
            ><b>${running && kind === "missed" ? "To find" : sentence(kind)} ${call}</b>
            ${typeof atMs === "number" ? `at ${stopwatch(atMs)}` : nothing}
            <small>${kind === "found" ? nothing : reasonOf(trio)}</small></span
          >
        </button>
      </li>
    `;
  }
}
