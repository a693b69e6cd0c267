// The end of a sprint: its time, how it compares, and what to do next.
import { confetti } from "../lib/confetti.js";
import { pressing } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { stopwatch } from "../lib/words.js";
import { trioView } from "../pieces/piece.js";
import { attemptView } from "./attempt.js";
import { dayName } from "./days.js";
import { exampleOf, kindName, missesOf, sprintName } from "./kinds.js";
import { startSprint } from "./start.js";

/** @import { Daily, SprintView } from "../api/shapes.js" */

/**
 * @param {import("./live-sprint.js").LiveSprint} liveSprint
 * @param {Daily} [day] of the visitor's own daily sprint
 */
export function resultView({ sprint, isMine }, day) {
  const { total_ms, daily, train } = sprint;
  const attempt = day?.games.find((game) => game.attempt === sprint.id);
  return html`
    <section class="panel result">
      ${isNewBest(sprint) ? confetti : nothing}
      <div class="stack">
        <h1 class="display" tabindex="-1" data-next-step>
          <small class="sprint-name">${sprintName(sprint)}${daily ? `, ${dayName(daily)}` : ""}</small>
          ${total_ms === null ? "Given up" : stopwatch(total_ms)}
        </h1>
        <p>${isMine ? comparisonOf(sprint) : html`Played by <bdi>${sprint.display_name}</bdi>.`}</p>
        ${day && attempt?.state === "finished" ? attemptView(attempt, day) : nothing} ${missesView(sprint, isMine)}
        <div class="row fill">
          <button
            class="button ${daily ? "" : "primary"}"
            @click=${pressing(() => startSprint(train ? { train } : {}))}
          >
            ${train ? "Train again" : "New sprint"}
          </button>
          ${daily ? html`<a class="button" href="/daily?date=${daily}">The day’s ranks</a>` : nothing}
          <a class="button" href="/sprints">Your progress</a>
        </div>
      </div>
    </section>
  `;
}

/**
 * @param {SprintView} sprint
 * @param {boolean} isMine
 */
function missesView({ review }, isMine) {
  const kinds = review?.missed_kinds;
  if (!isMine || !kinds?.length) return nothing;
  return html`
    <ul class="action-list hap-kinds">
      ${kinds.map(
        (kind) => html`
          <li>
            ${trioView(exampleOf(kind.differing))}
            <div>${missesOf(kind)}</div>
            <button class="button" @click=${pressing(() => startSprint({ train: kind.differing }))}>
              Train<span class="unseen">: ${kindName(kind.differing)}</span>
            </button>
          </li>
        `,
      )}
    </ul>
  `;
}

/** @param {SprintView} sprint */
function isNewBest({ ranked, total_ms, review }) {
  return ranked && Number(total_ms) < (review?.against_best?.best_total_ms ?? 0);
}

/** @param {SprintView} sprint */
function comparisonOf(sprint) {
  const { total_ms, ranked, review } = sprint;
  if (total_ms === null) return "It has no time, and does not count in your progress.";
  const best = review?.against_best?.best_total_ms;
  if (best === undefined)
    return ranked ? "Your first time. The next sprint races this one for tiles." : noBestBecause(sprint);
  if (isNewBest(sprint)) return `A new best, by ${stopwatch(best - total_ms)}!`;
  return `Your best before it was ${stopwatch(best)}. ${ranked ? "" : noBestBecause(sprint)}`;
}

/** @param {SprintView} sprint */
function noBestBecause({ daily }) {
  return `${daily ? "It ended after its day" : "Its boards were chosen"}, so it cannot be your best.`;
}
