// A player's history in both games. `?against=` adds the head to head, which a signed-in visitor gets with themselves.
import { me } from "../account/account.js";
import { block } from "../account/blocks.js";
import { nullIfRefused } from "../api/refusal.js";
import { get } from "../api/request.js";
import { formProblem, pressing, submitting } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { nameOf, plural, stopwatch } from "../lib/words.js";
import { chartView, dayOf } from "./chart.js";
import { isinglassView } from "./isinglass.js";
import { MatchSearch } from "./match-search.js";
import { playerLink } from "../account/player-link.js";
import { ratingOf } from "./rating-words.js";
import { figuresView, resultsView } from "./tally.js";

/** @import { HeadToHead, PlayerStats } from "../api/shapes.js" */

/** @type {import("../lib/router.js").Opener} */
export async function profilePage({ id, signal }) {
  /** @type {(query: Record<string, string>) => Promise<PlayerStats>} */
  const read = (query) => get(`players/${id}/stats/?${new URLSearchParams(query)}`, { signal });
  const visitor = me && encodeURIComponent(me.username) !== id ? me.username : "";
  const rival = new URLSearchParams(location.search).get("against") ?? visitor;
  const stats = (await read({ against: rival }).catch(nullIfRefused(400))) ?? (await read({}));
  const search = new MatchSearch(stats.player.username, signal);

  const compare = submitting(async ({ against }) => {
    stats.against = (await read({ against })).against;
    history.replaceState(null, "", `?${new URLSearchParams({ against: stats.against?.opponent.username ?? "" })}`);
  });

  /**
   * @template Point
   * @param {(stats: PlayerStats) => {points: Point[], earlier: string | null} | undefined} seriesIn
   * @param {string} label
   */
  function earlierButton(seriesIn, label = "Show earlier matches") {
    const series = seriesIn(stats);
    const before = series?.earlier;
    if (!before) return nothing;
    const readEarlier = async () => {
      const { points = [], earlier = null } = seriesIn(await read({ before })) ?? {};
      Object.assign(series, { points: [...points, ...series.points], earlier });
    };
    return html`<button class="button" @click=${pressing(readEarlier)}>${label}</button>`;
  }

  /** @param {import("../api/shapes.js").LevelProgress} progress */
  const earlierSessions = ({ level }) =>
    earlierButton(
      (each) => each.isinglass_progress.find((one) => one.level === level)?.scores,
      "Show earlier sessions",
    );

  const view = () => html`
    ${headView(stats)} ${hasMatches(stats) ? matchesView() : nothing} ${isinglassView(stats, earlierSessions)}
    ${hasMatches(stats) || stats.isinglass_progress.length ? nothing : nothingYet} ${blockView(stats)}
  `;

  const matchesView = () => html`
    <section class="panel" aria-label="In all">${figuresView(stats)}</section>
    <div class="columns top">
      <section class="panel stack" aria-labelledby="rating">
        <h2 id="rating">Rating ${stats.rating === null ? nothing : ratingOf(stats.rating)}</h2>
        ${ratingsView(stats)} ${earlierButton((each) => each.ratings)}
      </section>
      <section class="panel stack" aria-labelledby="times">
        <h2 id="times">Board times</h2>
        ${timesView(stats)} ${earlierButton((each) => each.board_times)}
      </section>
    </div>
    <div class="columns top">
      <div class="stack">
        <section class="panel stack" aria-labelledby="latest">
          <h2 id="latest">Latest results</h2>
          ${stats.latest.length ? resultsView(stats.latest) : html`<p class="quiet">No finished match yet.</p>`}
        </section>
      </div>
      <div class="stack">
        <section class="panel stack" aria-labelledby="head-to-head">
          <h2 id="head-to-head">Head to head</h2>
          <form class="stack" @submit=${compare}>
            <div class="row compare">
              <label class="field">
                <span>Against username</span>
                <input name="against" autocomplete="off" autocapitalize="none" spellcheck="false" required />
              </label>
              <button class="button">Compare</button>
            </div>
            ${formProblem}
          </form>
          <div class="stack" aria-live="polite">${stats.against ? headToHeadView(stats, stats.against) : nothing}</div>
        </section>
        ${search.view()}
      </div>
    </div>
  `;
  return { title: () => nameOf(stats.player), view };
}

const nothingYet = html`<p class="panel quiet">
  Nothing to show yet. Finished matches come here, and so do Isinglass sessions on new boards. A daily one comes when
  its day is over.
</p>`;

/** @param {PlayerStats} stats */
function hasMatches({ results, rating }) {
  return results.played > 0 || rating !== null;
}

/** @param {PlayerStats} stats */
function headView(stats) {
  const { player, private_matches } = stats;
  const counted = private_matches ? "Only you see your private matches counted." : "Public matches only.";
  const kind = player.bot ? "A bot, here" : player.guest ? "A guest, here" : "Here";
  return html`
    <header class="page-head">
      <h1><bdi>${nameOf(player)}</bdi></h1>
      <p class="quiet">
        ${player.display_name === player.username ? nothing : html`<b><bdi>${player.username}</bdi></b> ·`} ${kind}
        since ${dayOf(player.created_at)}. ${hasMatches(stats) ? counted : nothing}
        ${private_matches ? html`<a href="/account">Your account</a>` : nothing}
      </p>
    </header>
  `;
}

/** @param {PlayerStats} stats */
function blockView({ player }) {
  if (!me || [me.username, "house"].includes(player.username)) return nothing;
  return html`<div class="row">
    <button class="button subtle" @click=${pressing(() => block(player))}>Block ${nameOf(player)}</button>
  </div>`;
}

/**
 * @param {string} measure
 * @param {{match: string, at: string, value: number}[]} points
 * @param {(value: number) => string} format
 */
function matchChart(measure, points, format) {
  const linked = points.map((point) => ({ ...point, href: `/matches/${point.match}` }));
  return chartView(measure, linked, format, plural(points.length, "match", "matches"));
}

/** @param {PlayerStats} stats */
function ratingsView({ ratings }) {
  const points = ratings.points.map((point) => ({ ...point, value: point.rating }));
  if (points.length) return matchChart("Rating", points, ratingOf);
  return html`<p class="quiet">No rated match yet. Those of guests and of the house are not rated.</p>`;
}

/** @param {PlayerStats} stats */
function timesView({ board_times }) {
  const points = board_times.points.map((point) => ({ ...point, value: point.average_ms }));
  if (points.length) return matchChart("Average board time", points, stopwatch);
  return html`<p class="quiet">No finished match has reached its tiles yet.</p>`;
}

/**
 * @param {PlayerStats} stats
 * @param {HeadToHead} against
 */
function headToHeadView({ player }, against) {
  return html`
    <h3><bdi>${nameOf(player)}</bdi> against ${playerLink(against.opponent)}</h3>
    ${against.results.played ? [figuresView(against), resultsView(against.latest)] : html`<p class="quiet">No match to show.</p>`}
  `;
}
