// The visitor's sprints: their best, the kinds of hap that give them trouble, and boards to train on.
import { me } from "../account/account.js";
import { LiveList } from "../api/live-list.js";
import { get } from "../api/request.js";
import { moreButton, pressing } from "../lib/controls.js";
import { linkListView } from "../lib/link-list.js";
import { html, nothing } from "../lib/view.js";
import { dateOf, stopwatch } from "../lib/words.js";
import { trioView } from "../pieces/piece.js";
import { exampleOf, kindName, sprintName } from "./kinds.js";
import { startSprint } from "./start.js";

/** @import { KindRecord, SprintHistory, SprintHead } from "../api/shapes.js" */

/** @type {import("../lib/router.js").Opener} */
export async function trainingPage({ signal }) {
  /** @type {[SprintHistory, LiveList<SprintHead>] | []} */
  const [history, sprints] = me
    ? await Promise.all([
        get("me/sprint-history/", { signal }),
        LiveList.load("sprints/", { signal, concerns: () => false }),
      ])
    : [];
  const view = () => html`
    <header class="row spread">
      <div class="page-head">
        <h1>Training</h1>
        <p class="quiet">A sprint is eight boards alone, with a match’s clock and penalty. ${bestView(history)}</p>
      </div>
      <button class="button large primary" @click=${pressing(() => startSprint())}>Start a sprint</button>
    </header>
    <div class="table even">
      ${kindsView(history)}
      <section class="panel stack">
        <h2>Your sprints</h2>
        ${linkListView((sprints?.rows ?? []).map(linkOf), "None yet.")} ${sprints ? moreButton(sprints) : nothing}
      </section>
    </div>
  `;
  return { title: () => "Training", view };
}

/** @param {SprintHistory} [history] */
function bestView(history) {
  const best = history?.best;
  return best ? html`Your best is <a href="/sprints/${best.id}">${stopwatch(best.total_ms ?? 0)}</a>.` : nothing;
}

/** @param {SprintHistory} [history] */
function kindsView(history) {
  /** @param {number} differing */
  const item = (differing) => html`
    <li>
      ${trioView(exampleOf(differing))}
      <div>
        <b>${kindName(differing)}</b>
        ${history?.weakest === differing ? html`<span class="tag urgent">Your weakest</span>` : nothing}
      </div>
      <button class="button" @click=${pressing(() => startSprint({ train: differing }))}>
        Train<span class="unseen">: ${kindName(differing)}</span>
      </button>
      <small>
        ${recordOf(history?.kinds.find((kind) => kind.differing === differing))}
        ${history?.weakest === differing ? whyWeakest(history) : nothing}
      </small>
    </li>
  `;
  return html`
    <section class="panel stack">
      <h2>The three kinds of hap</h2>
      <p class="quiet">
        ${history?.counted ? `From your last ${history.counted > 1 ? `${history.counted} sprints` : "sprint"}.` : "Finish a sprint to see which you miss or find last."}
        Training deals boards that are rich in one kind.
      </p>
      <ul class="action-list hap-kinds">
        ${[1, 2, 3].map(item)}
      </ul>
    </section>
  `;
}

/** @param {SprintHistory} history */
function whyWeakest({ kinds }) {
  return kinds.some(({ missed }) => missed)
    ? "It is your weakest because you missed a larger share of these than of any other kind."
    : "You missed no hap, so your weakest is the kind that you were likeliest to find last.";
}

/** @param {KindRecord} [record] */
function recordOf(record) {
  if (!record?.dealt) return nothing;
  const { dealt, missed, found_last, mean_ms } = record;
  const pace = mean_ms === null ? "" : ` Called after ${stopwatch(mean_ms)} on average.`;
  return `Of ${dealt}, you missed ${missed} and found ${found_last} last.${pace}`;
}

/** @param {SprintHead} sprint */
function linkOf(sprint) {
  const { id, phase, total_ms, created_at } = sprint;
  const status = { solving: "Unfinished", abandoned: "Given up", finished: stopwatch(total_ms ?? 0) }[phase];
  return {
    href: `/sprints/${id}`,
    title: sprintName(sprint),
    note: dateOf(created_at),
    status,
    urgent: phase === "solving",
  };
}
