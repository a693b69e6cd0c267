// A sprint, from its covered first board to what it has to teach.
import { confirmed } from "../lib/confirm.js";
import { pressing } from "../lib/controls.js";
import { onShortcut } from "../lib/keys.js";
import { chime } from "../lib/sound.js";
import { html, nothing } from "../lib/view.js";
import { stopwatch } from "../lib/words.js";
import { boardStripView, latestOf } from "../match/board-strip.js";
import { replacedNotes } from "../match/clock-notes.js";
import { judgedView, solvingView } from "../match/solving-view.js";
import { Solving } from "../match/solving.js";
import { dayName, loadDay } from "./days.js";
import { sprintName } from "./kinds.js";
import { LiveSprint } from "./live-sprint.js";
import { resultView } from "./result.js";
import { timesView } from "./times.js";

/** @import { Daily, SprintView } from "../api/shapes.js" */

/** @type {import("../lib/router.js").Opener} */
export async function sprintPage(visit) {
  const liveSprint = await LiveSprint.open(visit);
  const [solving, studying] = [new Solving(liveSprint), new Solving(liveSprint)];
  lookAtFirstFault(studying);
  const { daily } = liveSprint.sprint;
  const day = daily && liveSprint.isMine ? await loadDay(daily, visit.signal) : null;
  liveSprint.live.onChange = (sprint, before) => {
    soundVerdict(sprint, before);
    if (sprint.phase === before.phase) return;
    lookAtFirstFault(studying);
    day?.refresh();
  };
  onShortcut(visit.signal, (key) => liveSprint.underWay && solving.press(key));
  return {
    title: () => sprintName(liveSprint.sprint),
    view: () =>
      liveSprint.underWay || solving.lingering
        ? playView(liveSprint, solving, day?.value)
        : summaryView(liveSprint, studying, day?.value),
  };
}

/**
 * @param {LiveSprint} liveSprint
 * @param {Solving} solving
 * @param {Daily} [day]
 */
function playView(liveSprint, solving, day) {
  const { sprint, underWay } = liveSprint;
  const soFar = sprint.boards.reduce((sum, { total_ms }) => sum + (total_ms ?? 0), 0);
  const isLate = underWay && day && day.date < day.today;
  return html`
    <header class="row spread sprint-head">
      <h1 class="small">${sprintName(sprint)} <small class="quiet">${sprint.daily && dayName(sprint.daily)}</small></h1>
      <p class="quiet">Total <b>${stopwatch(soFar)}</b></p>
    </header>
    ${replacedNotes(
      sprint.replaced_boards,
      sprint.boards,
      (number) =>
        `Board ${number} was open while the server was down, so it has been replaced. Your other times stand.`,
    )}
    ${solvingView(solving)}
    ${isLate ? html`<p class="hold">Its day is over. Finishing it still counts for your streak, but gives no rank.</p>` : nothing}
    <div class="row match-foot">
      ${underWay ? html`<button class="button subtle" @click=${pressing(() => abandon(liveSprint))}>Give up</button>` : nothing}
    </div>
  `;
}

/**
 * @param {LiveSprint} liveSprint
 * @param {Solving} solving
 * @param {Daily} [day]
 */
function summaryView(liveSprint, solving, day) {
  const { boards, shown } = solving;
  if (!shown) return resultView(liveSprint, day);
  const [stage, marking] = judgedView(solving, shown);
  return html`
    <div class="columns top">${resultView(liveSprint, day)} ${timesView(liveSprint)}</div>
    <div class="table">
      <section class="stage">${boardStripView(boards, shown, (board) => solving.lookAt(board))} ${stage}</section>
      <aside>${marking}</aside>
    </div>
  `;
}

/** @param {Solving} studying */
function lookAtFirstFault(studying) {
  const board = studying.boards.find(({ penalty_ms }) => penalty_ms) ?? studying.boards[0];
  if (board) studying.lookAt(board);
}

/** @param {LiveSprint} liveSprint */
async function abandon(liveSprint) {
  const body = liveSprint.sprint.daily
    ? "It gets no time, and it is your only attempt at these boards."
    : "It gets no time. To take a break, leave between two boards: no clock runs there.";
  if (await confirmed({ title: "Give up this sprint?", body, yes: "Give up" }))
    await liveSprint.move("abandon", {}, { name: "giving up of a sprint", slot: "abandon" });
}

/**
 * @param {SprintView} sprint
 * @param {SprintView} before
 */
function soundVerdict(sprint, before) {
  const board = latestOf(sprint.boards);
  if (board?.state === "judged" && before.boards[board.number - 1].state !== "judged")
    chime(board.penalty_ms ? "bad" : "good");
}
