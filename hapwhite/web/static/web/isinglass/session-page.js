// An Isinglass session, from its first board to its grade.
import { confirmed } from "../lib/confirm.js";
import { pressing } from "../lib/controls.js";
import { onShortcut } from "../lib/keys.js";
import { report } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";
import { benchView, outcomeView } from "./bench-view.js";
import { Comparison } from "./comparison.js";
import { gradeView } from "./grade.js";
import { isinglassLesson } from "./lesson.js";
import { pressOffer } from "./offers.js";
import { scoreView } from "./score.js";
import { Workbench } from "./workbench.js";

/** @type {import("../lib/router.js").Opener} */
export async function isinglassPage(visit) {
  const bench = await Workbench.open(visit);
  const comparison = new Comparison(bench, visit.signal);
  onShortcut(visit.signal, (key) => press(bench, key));
  return { title: () => "Isinglass", view: () => sessionView(bench, comparison) };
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
 * @param {Comparison} comparison
 */
function sessionView(bench, comparison) {
  const { position, session } = bench;
  if (!position) {
    if (!comparison.number && session.boards.length) comparison.show(session.boards.length).catch(report);
    return html`${gradeView(session)} ${comparison.view()}`;
  }
  if (bench.comparing)
    return html`<div class="panel row spread">${outcomeView(bench, position)}</div>
      ${comparison.view()}`;
  const compare = async () => {
    await comparison.show(position.number);
    bench.comparing = !bench.playable;
  };
  return html`<div class="table wide">${benchView(bench, position, compare)} ${sideView(bench)}</div>`;
}

/** @param {Workbench} bench */
function sideView(bench) {
  const { session } = bench;
  const lesson = html`<div class="panel stack">
    <h1 class="small">Isinglass <span class="tag">${session.level}</span></h1>
    ${isinglassLesson(session.level)}
  </div>`;
  const score = html`<div class="panel stack">
    <h2>Score so far</h2>
    ${scoreView(session)}
  </div>`;
  return html`
    <aside class="stack">
      ${session.boards.length ? [score, lesson] : [lesson, score]}
      ${
        session.phase === "playing"
          ? html`<button class="button subtle" @click=${pressing(() => abandon(bench))}>Abandon the session</button>`
          : nothing
      }
    </aside>
  `;
}

/** @param {Workbench} bench */
async function abandon(bench) {
  const body = "It will get no score. To take a break, just leave: the session waits for you.";
  if (await confirmed({ title: "Abandon this session?", body, yes: "Abandon" })) await bench.abandon();
}
