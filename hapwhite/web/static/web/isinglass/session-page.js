// An Isinglass session, from its first board to its grade.
import { nullIfRefused } from "../api/refusal.js";
import { confirmed } from "../lib/confirm.js";
import { pressing } from "../lib/controls.js";
import { onShortcut } from "../lib/keys.js";
import { report } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";
import { contestLine, contestOf } from "./attempt.js";
import { loadDailyHead } from "../training/daily-session.js";
import { boardView, outcomeView } from "./board-view.js";
import { Comparison } from "./comparison.js";
import { gradeView } from "./grade.js";
import { switchHints } from "./hints.js";
import { isinglassLesson } from "./lesson.js";
import { pressOffer } from "./offers.js";
import { retryLine } from "./retry.js";
import { sharedPage } from "./shared-page.js";
import { Sharing } from "./sharing.js";
import { scoreView } from "./score.js";
import { LiveSession } from "./live-session.js";

/** @type {import("../lib/router.js").Opener} */
export async function isinglassPage(visit) {
  const liveSession = await LiveSession.open(visit).catch(nullIfRefused(404));
  // A player may well send a friend the address of the page itself.
  if (!liveSession) return sharedPage(visit);
  const sharing = new Sharing(liveSession);
  const comparison = new Comparison(liveSession, visit.signal);
  onShortcut(visit.signal, (key) => press(liveSession, key));
  const contest = await contestOf(liveSession.session, visit.signal);
  const dailyHead = await loadDailyHead(liveSession, visit.signal);
  return {
    title: () => contest.value?.name ?? "Isinglass",
    view: () =>
      html`${contestLine(contest.value)} ${retryLine(liveSession.session)} ${dailyHead()}
      ${sessionView(liveSession, comparison, sharing, contest.value)}`,
  };
}

/**
 * @param {LiveSession} liveSession
 * @param {string} key
 */
function press(liveSession, key) {
  if (key === "n" && !liveSession.playable) liveSession.moveOn();
  else if (key === "h" && liveSession.playable) switchHints();
  else if (key === "r" && liveSession.playable?.area.length) liveSession.play({ action: "randomize" });
  else return pressOffer(liveSession, key);
  return true;
}

/**
 * @param {LiveSession} liveSession
 * @param {Comparison} comparison
 * @param {Sharing} sharing
 * @param {import("../api/shapes.js").ContestSummary | undefined} contest
 */
function sessionView(liveSession, comparison, sharing, contest) {
  const { position, session } = liveSession;
  if (!position) {
    const last = session.boards.at(-1);
    if (!comparison.number && last) comparison.show(last.number).catch(report);
    return html`${gradeView(session, contest, sharing)} ${comparison.view(Boolean(contest))}`;
  }
  if (liveSession.comparing)
    return html`<div class="panel row spread">${outcomeView(liveSession, position)}</div>
      ${comparison.view(Boolean(contest))}`;
  const compare = async () => {
    await comparison.show(position.number);
    liveSession.comparing = !liveSession.playable;
  };
  return html`<div class="table wide">${boardView(liveSession, position, compare)} ${sideView(liveSession)}</div>`;
}

/** @param {LiveSession} liveSession */
function sideView(liveSession) {
  const { session } = liveSession;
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
          ? html`<button class="button subtle" @click=${pressing(() => abandon(liveSession))}>
              Abandon the session
            </button>`
          : nothing
      }
    </aside>
  `;
}

/** @param {LiveSession} liveSession */
async function abandon(liveSession) {
  const body = liveSession.session.sealed
    ? "This is your only attempt at these boards. It will get no score, and you cannot begin another. To take a break, just leave, and come back before the close."
    : "It will get no score. To take a break, just leave: the session waits for you.";
  if (await confirmed({ title: "Abandon this session?", body, yes: "Abandon" })) await liveSession.abandon();
}
