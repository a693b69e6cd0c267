// The end of a session.
import { me } from "../account/account.js";
import { confetti } from "../lib/confetti.js";
import { pressing } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { sentence, signed } from "../lib/words.js";
import { comparedView } from "./retry.js";
import { scoreView } from "./score.js";
import { playAgain, startSession } from "./start.js";

/** @import { ContestSummary, SessionView } from "../api/shapes.js" */

/**
 * @param {SessionView} session
 * @param {ContestSummary | undefined} contest
 * @param {import("./sharing.js").Sharing} sharing
 */
export function gradeView(session, contest, sharing) {
  const { phase, grade, too_fast, ranked, daily } = session;
  return html`
    <section class="panel result graded">
      ${grade && grade !== "basic" ? confetti : nothing}
      <div class="stack">
        <h1 class="display" tabindex="-1" data-next-step aria-live="polite">${headlineOf(session)}</h1>
        <p>${summaryOf(session)}</p>
        ${comparedView(session)}
        ${too_fast && (ranked || daily) ? html`<p>It was played faster than a person can, so it is listed with the bots.</p>` : nothing}
        ${session.only_board ? afterOneBoard(session) : afterAllBoards(session, contest)} ${sharing.view()}
      </div>
      ${phase === "abandoned" ? nothing : scoreView(session)}
    </section>
  `;
}

/**
 * @param {SessionView} session
 * @param {ContestSummary | undefined} contest
 */
function afterAllBoards(session, contest) {
  const again = html`<button class="button large" @click=${pressing(() => playAgain(session.id))}>
    ${session.player === me?.username ? "Play all five again" : "Play these boards"}
  </button>`;
  return html`
    <div class="row fill">
      <button class="button large primary" @click=${pressing(() => startSession(session))}>Play new boards</button>
      ${session.sealed ? nothing : again}
      ${contest ? html`<a class="button large" href="/contests/${contest.slug}">Back to the contest</a>` : html`<a class="button large" href="/">All games</a>`}
    </div>
  `;
}

/** @param {SessionView} session */
function afterOneBoard({ id, retry_of, only_board, original }) {
  const onceMore = () => playAgain(retry_of ?? id, { board: only_board, turn: original?.from_turn });
  return html`<div class="row fill">
    <button class="button large primary" @click=${pressing(onceMore)}>Try once more</button>
  </div>`;
}

/** @param {SessionView} session */
function headlineOf({ grade, phase, cut_short, only_board, boards }) {
  if (grade) return `${sentence(grade)} labor`;
  if (only_board && boards.length) return `Board ${only_board} ${boards[0].outcome}`;
  if (phase === "grading") return "Grading…";
  return cut_short ? "The contest has closed" : "Abandoned";
}

/** @param {SessionView} session anyone's, once its contest has closed */
function summaryOf({ player, phase, score, level, cut_short, only_board }) {
  if (cut_short) return "This attempt was not finished in time, so it has no score.";
  if (score === null) return phase === "grading" ? "The score is on its way." : `This ${level} session has no score.`;
  if (only_board) return html`You scored <b>${signed(score)}</b> on this board.`;
  return html`${player === me?.username ? "You" : player} scored <b>${signed(score)}</b> at the ${level} level, which
    earns this grade.`;
}
