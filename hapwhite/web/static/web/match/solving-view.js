// Eight timed boards: the covered board, the running one, and the verdict.
import { clockSince } from "../lib/clock.js";
import { pressing } from "../lib/controls.js";
import { noticesHere } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";
import { sentence } from "../lib/words.js";
import { pickingBoard, shownBoard } from "../pieces/board.js";
import { callsView, marksOf } from "../pieces/calls.js";
import { numbersChoice, showsNumbers } from "../pieces/numbers.js";
import { hapLesson } from "../pieces/reasons.js";
import { boardStripView } from "./board-strip.js";
import { timeView, verdictOf } from "./verdict.js";

/** @import { Solving } from "./solving.js" */
/** @import { MatchBoard } from "../api/shapes.js" */

/** @param {Solving} solving */
export function solvingView(solving) {
  const { boards, open, shown } = solving;
  const [stage, side] = open ? running(solving, open) : shown ? ended(solving, shown) : covered(solving);
  return html`
    <div class="table solving">
      <div class="stack">
        <section class="stage">${stage}</section>
        ${noticesHere()}
      </div>
      <aside class="stack">
        ${boardStripView(boards, shown, open ? null : (board) => solving.lookAt(board))} ${side}
        ${numbersChoice(solving.run.allowsNumbers)}
      </aside>
    </div>
  `;
}

/** @param {Solving} solving */
function covered(solving) {
  const stage = html`
    <div class="stage-head"><h2>Eight boards, against the clock</h2></div>
    <div class="board covered">
      ${Array.from({ length: 9 }, () => html`<span class="place"></span>`)}
      <div class="cover">${nextButton(solving)}<small>Its clock starts when you open it.</small></div>
    </div>
  `;
  const side = html`
    <div class="panel stack">
      <h2>Find every hap, then call Gyul</h2>
      ${hapLesson}
      <p>
        <b>Gyul</b> means “no more haps”, and stops the clock. A wrong or missed hap adds ${solving.run.penaltySeconds}
        seconds. ${solving.run.stakes}
      </p>
      <p><a href="/practice">Try a board without the clock</a></p>
    </div>
  `;
  return [stage, side];
}

/**
 * @param {Solving} solving
 * @param {MatchBoard} board
 */
function running(solving, board) {
  const { calling, picker } = solving;
  const pieces = board.pieces ?? [];
  const calls = calling.callsOn(board);
  const numbered = showsNumbers(solving.run.allowsNumbers);
  const closing = calling.isClosing(board);
  const stage = html`
    <div class="stage-head">
      <h2>Board ${board.number}</h2>
      <span class="clock">${clockSince(board.opened_at ?? "")}</span>
    </div>
    ${pickingBoard(pieces, picker, numbered)}
    <button class="button large primary" aria-disabled=${closing} @click=${pressing(() => solving.gyul())}>
      ${closing ? "Sending Gyul…" : html`Gyul: no more haps <kbd>G</kbd>`}
    </button>
  `;
  const side = html`
    <div class="panel stack first my-calls">
      <h2>Your calls</h2>
      ${
        calls.length
          ? callsView(pieces, calls, picker.last.call, numbered)
          : html`<p class="quiet">
              Pick three pieces to call a hap<span class="keys">, or type their places, 1 to 9</span>. A call cannot be
              taken back.
            </p>`
      }
    </div>
    <details class="panel" ?open=${board.number === 1}>
      <summary>What is a hap?</summary>
      <div class="stack">${hapLesson}</div>
    </details>
  `;
  return [stage, side];
}

/**
 * @param {Solving} solving
 * @param {MatchBoard} board
 */
function ended(solving, board) {
  const [stage, side] = judgedView(solving, board);
  return [html`${stage} ${nextButton(solving)}`, side];
}

/**
 * @param {Solving} solving
 * @param {MatchBoard} board after its Gyul
 * @returns the board under its verdict, and the list of its haps
 */
export function judgedView(solving, board) {
  const pieces = board.pieces ?? [];
  const judged = board.state === "judged";
  const marks = judged ? (solving.run.timedMarksOf?.(board) ?? marksOf(board)) : [];
  const stage = html`
    <div class="stage-head">
      <h2 aria-live="polite" class=${verdictOf(board).tone}>
        <small>Board ${board.number}</small> ${sentence(verdictOf(board).text)}
      </h2>
      ${timeView(board)}
    </div>
    ${shownBoard(pieces, solving.marking.drawn(marks), showsNumbers(solving.run.allowsNumbers))}
  `;
  const side = html`
    <div class="panel stack first">
      <h2>The haps of board ${board.number}</h2>
      ${judged ? solving.marking.listView(pieces, marks) : html`<p class="quiet">Checking your calls…</p>`}
      ${
        board.penalty_ms
          ? html`<p class="quiet">
              ${board.penalty_ms / 1000} seconds were added: once, however many faults there are.
            </p>`
          : nothing
      }
    </div>
  `;
  return [stage, side];
}

/** @param {Solving} solving */
function nextButton(solving) {
  const { next, run } = solving;
  if (!next) return run.onwardView(() => (solving.lingering = false));
  return html`
    <button class="button large primary" data-next-step @click=${pressing(() => solving.openNext())}>
      Open board ${next.number} <kbd>N</kbd>
    </button>
  `;
}
