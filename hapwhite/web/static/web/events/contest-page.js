import { me } from "../account/account.js";
import { get, post } from "../api/request.js";
import { isinglassLesson } from "../isinglass/lesson.js";
import { clockUntil } from "../lib/clock.js";
import { confirmed } from "../lib/confirm.js";
import { pressing } from "../lib/controls.js";
import { navigate } from "../lib/router.js";
import { every } from "../lib/timing.js";
import { html, nothing } from "../lib/view.js";
import { nameOf, sentence } from "../lib/words.js";
import { bannerView } from "./banner.js";
import { LiveEvent } from "./live-event.js";
import { rankingView } from "../account/ranking.js";
import { isOngoing } from "./summary.js";

/** @import { ContestView, ContestStandingsRow } from "../api/shapes.js" */
/** @typedef {LiveEvent<ContestView, ContestStandingsRow>} LiveContest */

const STANDINGS_REFRESH_MS = 5000;

/** @type {import("../lib/router.js").Opener} */
export async function contestPage({ id, signal }) {
  /** @type {LiveContest} */
  const event = await LiveEvent.open(`isinglass/contests/${id}/`, signal, () =>
    get(`isinglass/contests/${id}/`, { signal }),
  );
  // A contest's feed does not tell of each score.
  every(STANDINGS_REFRESH_MS, signal, () => isOngoing(event.view) && event.standings.live.refresh());
  /** @type {Record<string, (row: ContestStandingsRow) => unknown>} */
  const columns = { Score: (row) => row.score, Attempt: (row) => attemptView(row, event.view) };
  const view = () => html`
    ${bannerView(event, { status: statusOf(event), takesEntries: mayPlay(event.view), action: myAttemptView(event) })}
    ${barredView(event)}
    <div class="columns top">
      <section class="panel stack">
        <h2>Standings</h2>
        ${withScoresHidden(event, rankingView(event.standings, columns, "Nobody has entered yet."))}
      </section>
      <section class="panel stack">
        <h2>One attempt each, at the same five boards</h2>
        ${isinglassLesson(event.view.level ?? "expert")}
      </section>
    </div>
  `;
  return { title: () => event.view.name, view };
}

/**
 * An organizer is sent the hidden scores, and this page may be on a projector.
 * @param {LiveContest} event
 * @param {unknown} ranking
 */
function withScoresHidden({ view, standings }, ranking) {
  if (!view.hide_scores || !isOngoing(view)) return ranking;
  const note = html`<p class="quiet">Until the contest closes, each player sees only their own score.</p>`;
  if (!standings.rows[0]?.rank) return html`${note}${ranking}`;
  return html`${note}
    <details>
      <summary>Show all scores, as an organizer</summary>
      ${ranking}
    </details>`;
}

/** @param {ContestView} contest */
function mayPlay(contest) {
  return isOngoing(contest) && !(contest.bar_guests && me?.guest);
}

/** @param {LiveContest} event */
function barredView({ view, isEntered }) {
  if (mayPlay(view) || !isOngoing(view) || view.your_session || !(view.signup || isEntered)) return nothing;
  return html`<p class="panel">
    This contest is not open to guests. <a href="/account">Choose a username and a password</a> to take part.
  </p>`;
}

/** @param {LiveContest} event */
function statusOf({ view, standings }) {
  if (isOngoing(view)) return view.closes_at ? html`Closes in ${clockUntil(view.closes_at)}` : "Open";
  const winner = standings.rows.find(({ username }) => username === view.winner);
  return winner ? `Won by ${nameOf(winner)}` : "Closed";
}

/**
 * @param {ContestStandingsRow} row
 * @param {ContestView} contest
 */
function attemptView({ grade, phase, session }, contest) {
  const text = phase === "abandoned" && !isOngoing(contest) ? "Unfinished" : sentence(grade ?? phase ?? "not begun");
  return session ? html`<a href="/isinglass/${session}">${text}</a>` : text;
}

/** @param {LiveContest} event */
function myAttemptView(event) {
  const { your_session } = event.view;
  if (your_session)
    return html`<a class="button large primary" href="/isinglass/${your_session}">Go to your attempt</a>`;
  if (!mayPlay(event.view)) return nothing;
  return html`<button class="button large primary" @click=${pressing(() => begin(event))}>Begin your attempt</button>`;
}

/** @param {LiveContest} event */
async function begin(event) {
  const body = "You have one attempt. It is not timed, but must be finished before the contest closes.";
  if (!(await confirmed({ title: "Begin your attempt?", body, yes: "Begin" }))) return;
  await navigate(`/isinglass/${(await post(`isinglass/contests/${event.view.slug}/sessions/`)).id}`);
}
