// An Isinglass session, from its first board to its grade.
import { confirmed } from "../lib/confirm.js";
import { pressing } from "../lib/controls.js";
import { onShortcut } from "../lib/keys.js";
import { html, nothing } from "../lib/view.js";
import { sentence } from "../lib/words.js";
import { confetti } from "../match/result.js";
import { benchView } from "./bench-view.js";
import { isinglassLesson } from "./lesson.js";
import { pressOffer } from "./offers.js";
import { scoreView } from "./score.js";
import { startSession } from "./start.js";
import { Workbench } from "./workbench.js";

/** @import { Session } from "./types.js" */

/** @type {import("../lib/router.js").Opener} */
export async function isinglassPage(visit) {
  const bench = await Workbench.open(visit);
  onShortcut(visit.signal, (key) => press(bench, key));
  return {
    title: () => "Isinglass",
    view: () => html`${bench.position ? playView(bench, bench.position) : gradeView(bench.session)}`,
  };
}

/**
 * @param {Workbench} bench
 * @param {string} key
 */
function press(bench, key) {
  if (key === "n" && !bench.playable) bench.moveOn();
  else if (key === "r" && bench.playable?.area.length) bench.play({ action: "randomize" });
  else return pressOffer(bench, key);
  return true;
}

/**
 * @param {Workbench} bench
 * @param {import("./types.js").Position} position
 */
function playView(bench, position) {
  const { session } = bench;
  return html`
    <div class="table wide">
      ${benchView(bench, position)}
      <aside class="stack">
        <div class="panel stack">
          <h1 class="small">Isinglass <span class="tag">${session.level}</span></h1>
          ${isinglassLesson(session.level)}
        </div>
        <div class="panel stack">
          <h2>Score so far</h2>
          ${scoreView(session)}
        </div>
        ${
          session.phase === "playing"
            ? html`<button class="button subtle" @click=${pressing(() => abandon(bench))}>Abandon the session</button>`
            : nothing
        }
      </aside>
    </div>
  `;
}

/** @param {Workbench} bench */
async function abandon(bench) {
  const body = "It will get no score. To take a break, just leave: the session waits for you.";
  if (await confirmed({ title: "Abandon this session?", body, yes: "Abandon" })) await bench.abandon();
}

/** @param {Session} session */
function gradeView(session) {
  const { phase, grade, score } = session;
  const headline = grade ? `${sentence(grade)} labor` : phase === "grading" ? "Grading…" : "Abandoned";
  return html`
    <section class="panel result graded">
      ${grade && grade !== "basic" ? confetti : nothing}
      <div class="stack">
        <h1 class="display" tabindex="-1" data-next-step aria-live="polite">${headline}</h1>
        <p>
          ${score === null ? "" : `You scored ${score}. `}${sentence(session.level)} level, ${session.tiling} cells.
        </p>
        <div class="row">
          <button class="button large primary" @click=${pressing(() => startSession(session))}>Play again</button>
          <a class="button large" href="/">Back to the games</a>
        </div>
      </div>
      ${phase === "abandoned" ? nothing : scoreView(session)}
    </section>
  `;
}
