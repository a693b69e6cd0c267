// The visitor's attempt at one game's daily boards: the way in, or the result and a way to share it.
import { me } from "../account/account.js";
import { pressing } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { DAILY_GAMES } from "./games.js";
import { shareButton } from "./share.js";
import { startDaily } from "./start.js";

/** @import { Daily, DailyAttempt } from "../api/shapes.js" */

/**
 * @param {DailyAttempt} attempt
 * @param {Daily} day
 */
export function attemptView(attempt, day) {
  const { streak, longest_streak: longest } = attempt;
  return html`
    <div class="training-card">
      <header class="row spread">
        <h3>${DAILY_GAMES[attempt.game].title}</h3>
        ${streak ? html`<span class="tag">${streak}-day streak</span>` : nothing}
      </header>
      ${stateView(attempt, day)}
      ${longest > Math.max(1, streak) ? html`<small class="quiet">Your longest streak is ${plural(longest, "day")}.</small>` : nothing}
    </div>
  `;
}

/**
 * @param {DailyAttempt} attempt
 * @param {Daily} day
 */
function stateView(attempt, { date, today }) {
  const isToday = date === today;
  const game = DAILY_GAMES[attempt.game];
  const address = game.pages + attempt.attempt;
  const which = html`<span class="unseen"> ${game.title}</span>`;
  switch (attempt.state) {
    case "not_started":
      if (date > today) return html`<p class="quiet">These boards have not been dealt yet.</p>`;
      if (!isToday) return html`<p class="quiet">You did not play on this day.</p>`;
      return html`
        <p class="quiet">${game.pitch} One attempt.</p>
        <button class="button primary" @click=${pressing(() => startDaily(game))}>Begin${which}</button>
      `;
    case "under_way":
      return html`
        <p class="quiet">
          ${isToday ? "Finish before the day ends to be ranked." : "Its day is over, so it gets no rank."}
        </p>
        <a class="button primary" href=${address}>Go on${which}</a>
      `;
    case "abandoned":
      return html`<p class="quiet">You gave up this day’s only attempt.</p>`;
    case "finished":
      return html`
        <p>${game.measure}: <b>${game.resultOf(attempt)}</b>. ${rankView(attempt)}</p>
        <div class="row fill">
          ${shareButton(attempt.share ?? "", game.title)}
          ${location.pathname.startsWith(address) ? nothing : html`<a class="button" href=${address}>Look back${which}</a>`}
        </div>
      `;
  }
}

/** @param {DailyAttempt} attempt */
function rankView({ rank, late, too_fast }) {
  if (late) return "Finished after its day, so it has no rank.";
  if (me?.guest) return html`Guests have no rank: <a href="/account">take a name</a>.`;
  if (rank === null) return "Your account is off the lists, so it has no rank.";
  return too_fast
    ? html`That is faster than a person can play. Rank among the bots: <b>${rank}</b>.`
    : html`Rank: <b>${rank}</b>.`;
}
