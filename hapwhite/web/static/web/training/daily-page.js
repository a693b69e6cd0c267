// One day's boards of both games: the visitor's attempts, and everyone's ranks. `?date=` names an earlier day.
import { LiveList } from "../api/live-list.js";
import { rankingView } from "../account/ranking.js";
import { clockUntil } from "../lib/clock.js";
import { choiceRow } from "../lib/controls.js";
import { report } from "../lib/notices.js";
import { reopen } from "../lib/router.js";
import { every } from "../lib/timing.js";
import { html, nothing, redraw } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { attemptView } from "./attempt.js";
import { dayAfter, dayName, loadDay } from "./days.js";
import { DAILY_GAMES } from "./games.js";

/** @import { Daily, DailyAttempt, DailyLeader } from "../api/shapes.js" */

const RANKS_REFRESH_MS = 30_000;

/** @type {import("../lib/router.js").Opener} */
export async function dailyPage({ signal }) {
  const day = await loadDay(new URLSearchParams(location.search).get("date"), signal);
  let bots = "false";
  let ranks = await loadRanks(day.value, bots, signal);
  day.onChange = ({ today }, before) => today === before.today || reopen();
  every(RANKS_REFRESH_MS, signal, () => [day, ...ranks.map(({ live }) => live)].forEach((live) => live.refresh()));

  /** @param {string} asked */
  async function choose(asked) {
    const loaded = await loadRanks(day.value, (bots = asked), signal).catch(report);
    if (loaded && asked === bots) ranks = loaded;
    redraw();
  }

  const view = () => html`
    <header class="row spread">
      ${headView(day.value)} ${choiceRow("Players", { false: "People", true: "Bots" }, bots, choose)}
    </header>
    <h2 class="unseen">The games</h2>
    <div class="columns top">
      ${day.value.games.map((attempt, index) => gameView(attempt, day.value, ranks[index]))}
    </div>
    <p class="quiet">
      Everyone gets the same boards, from midnight to midnight UTC. Once the day is over, each result opens that
      player’s game. Someone with a second account can look at the boards first, so take the ranks lightly.
    </p>
  `;
  return { title: () => "Daily boards", view };
}

/**
 * @param {Daily} day
 * @param {string} bots
 * @param {AbortSignal} signal
 * @returns {Promise<LiveList<DailyLeader>[]>}
 */
function loadRanks({ date, games }, bots, signal) {
  return Promise.all(
    games.map(({ game }) => LiveList.load(`leaderboards/daily/?game=${game}&date=${date}&bots=${bots}`, { signal })),
  );
}

/** @param {Daily} day */
function headView({ date, today, next_at }) {
  const onward = date < today ? html`<a href="/daily?date=${dayAfter(date, 1)}">The day after</a>` : nothing;
  return html`
    <div class="page-head">
      <h1>Daily boards, ${dayName(date)}</h1>
      <p class="row quiet">
        <a href="/daily?date=${dayAfter(date, -1)}">The day before</a> ${onward}
        ${date === today ? html`<span>New boards in ${clockUntil(next_at)}</span>` : html`<a href="/daily">Today</a>`}
      </p>
    </div>
  `;
}

/**
 * @param {DailyAttempt} attempt
 * @param {Daily} day
 * @param {LiveList<DailyLeader>} ranks
 */
function gameView(attempt, day, ranks) {
  const { title, measure, resultOf, pages } = DAILY_GAMES[attempt.game];
  /** @param {DailyLeader} row */
  const result = (row) =>
    row.attempt
      ? html`<a href=${pages + row.attempt}
          >${resultOf(row)}<span class="unseen">, the game of ${nameOf(row)}</span></a
        >`
      : resultOf(row);
  const ifEmpty = day.date < day.today ? "Nobody was ranked on this day." : "Nobody is ranked yet.";
  return html`
    <section class="panel stack" aria-label=${title}>
      ${attemptView(attempt, day)} ${rankingView(ranks, { [measure]: result }, ifEmpty)}
    </section>
  `;
}
