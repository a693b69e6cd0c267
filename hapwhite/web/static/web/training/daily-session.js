// What an Isinglass session's page says of the day whose boards it plays.
import { me } from "../account/account.js";
import { clockUntil } from "../lib/clock.js";
import { reopen } from "../lib/router.js";
import { html, nothing } from "../lib/view.js";
import { attemptView } from "./attempt.js";
import { dayName, loadDay } from "./days.js";

/**
 * @param {{session: import("../api/shapes.js").SessionView}} liveSession
 * @param {AbortSignal} signal
 * @returns {Promise<() => unknown>} a view, which is empty unless the session is a daily one
 */
export async function loadDailyHead(liveSession, signal) {
  const { daily, player } = liveSession.session;
  if (!daily) return () => nothing;
  const day = await loadDay(daily, signal);
  // Midnight unseals the session, and with it much of what the page shows.
  day.onChange = ({ today }) => today !== daily && liveSession.session.sealed && reopen();
  return () => {
    const { next_at, games } = day.value;
    const attempt = games.find(({ game }) => game === "isinglass");
    const isFinished = player === me?.username && attempt?.state === "finished";
    return html`
      <p class="row spread">
        <a href="/daily?date=${daily}">Daily boards, ${dayName(daily)}</a>
        <span class="quiet">${liveSession.session.sealed ? html`${clockUntil(next_at)} left` : "The day is over"}</span>
      </p>
      ${isFinished ? html`<div class="panel">${attemptView(attempt, day.value)}</div>` : nothing}
    `;
  };
}
