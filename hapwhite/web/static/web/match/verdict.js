// How a board ended, in words and in time.
import { html, nothing } from "../lib/view.js";
import { stopwatch } from "../lib/words.js";
import { marksOf } from "../pieces/calls.js";
import { hapsOf } from "../pieces/haps.js";

/** @import { MatchBoard } from "../api/shapes.js" */

/**
 * @param {MatchBoard} board
 * @returns {{text: string, tone: "" | "good" | "bad"}}
 */
export function verdictOf({ state, pieces, wrong, missed }) {
  if (!pieces && (state === "closed" || state === "judged")) return { text: "done", tone: "" };
  if (state !== "judged")
    return { text: { unopened: "not opened", open: "running", closed: "checking" }[state], tone: "" };
  const faults = [wrong?.length && `${wrong.length} wrong`, missed?.length && `${missed.length} missed`].filter(
    Boolean,
  );
  return faults.length ? { text: faults.join(", "), tone: "bad" } : { text: "perfect", tone: "good" };
}

/**
 * The server marks only a board that has had its Gyul.
 * @param {import("../pieces/haps.js").Piece[]} pieces
 * @param {string[]} calls
 */
export function marksSoFar(pieces, calls) {
  const haps = hapsOf(pieces);
  const wrong = calls.filter((call) => !haps.includes(call));
  return marksOf({ calls, wrong, missed: haps.filter((hap) => !calls.includes(hap)) });
}

/** @param {MatchBoard} board */
export function timeView({ elapsed_ms, penalty_ms }) {
  if (elapsed_ms === null) return nothing;
  return html`
    <span class="clock">
      ${stopwatch(elapsed_ms)}${penalty_ms ? html`<small class="bad"> +${penalty_ms / 1000} s</small>` : nothing}
    </span>
  `;
}
