// A player's history in both games. `?against=` adds the head to head, which a signed-in visitor gets with themselves.
import { me } from "../account/account.js";
import { nullIfRefused } from "../api/refusal.js";
import { get } from "../api/request.js";
import { formProblem, pressing, submitting } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { nameOf, sentence, stopwatch } from "../lib/words.js";
import { chartView, dayOf } from "./chart.js";
import { MatchSearch } from "./match-search.js";
import { playerLink } from "../account/player-link.js";
import { ratingOf } from "./rating-words.js";
import { figuresView, resultsView } from "./tally.js";

/** @import { HeadToHead, PlayerStats } from "../api/shapes.js" */

/** @type {import("../lib/router.js").Opener} */
export async function profilePage({ id, signal }) {
  /** @type {(query: Record<string, string>) => Promise<PlayerStats>} */
  const read = (query) => get(`players/${id}/stats/?${new URLSearchParams(query)}`, { signal });
  const rival = new URLSearchParams(location.search).get("against") ?? me?.username ?? "";
  const stats = (await read({ against: rival }).catch(nullIfRefused(400))) ?? (await read({}));
  const search = new MatchSearch(stats.player.username, signal);

  const compare = submitting(async ({ against }) => {
    stats.against = (await read({ against })).against;
    history.replaceState(null, "", `?${new URLSearchParams({ against: stats.against?.opponent.username ?? "" })}`);
  });

  /** @param {"ratings" | "board_times"} name */
  function earlierButton(name) {
    const before = stats[name].earlier;
    if (!before) return nothing;
    const readEarlier = async () => {
      const { points, earlier } = (await read({ before }))[name];
      Object.assign(stats[name], { points: [...points, ...stats[name].points], earlier });
    };
    return html`<button class="button" @click=${pressing(readEarlier)}>Show earlier matches</button>`;
  }

  const view = () => html`
    ${headView(stats)}
    <section class="panel" aria-label="In all">${figuresView(stats)}</section>
    <div class="columns top">
      <section class="panel stack" aria-labelledby="rating">
        <h2 id="rating">Rating ${stats.rating === null ? nothing : ratingOf(stats.rating)}</h2>
        ${ratingsView(stats)} ${earlierButton("ratings")}
      </section>
      <section class="panel stack" aria-labelledby="times">
        <h2 id="times">Board times</h2>
        ${timesView(stats)} ${earlierButton("board_times")}
      </section>
    </div>
    <div class="columns top">
      <div class="stack">
        <section class="panel stack" aria-labelledby="latest">
          <h2 id="latest">Latest results</h2>
          ${stats.latest.length ? resultsView(stats.latest) : html`<p class="quiet">No finished match yet.</p>`}
        </section>
        ${isinglassView(stats)}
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

/** @param {PlayerStats} stats */
function headView({ player, private_matches }) {
  const kind = player.bot ? "A bot, here" : player.guest ? "A guest, here" : "Here";
  return html`
    <header class="page-head">
      <h1><bdi>${nameOf(player)}</bdi></h1>
      <p class="quiet">
        ${player.display_name === player.username ? nothing : html`<b><bdi>${player.username}</bdi></b> ·`} ${kind}
        since ${dayOf(player.created_at)}.
        ${
          private_matches
            ? html`Only you see your private matches counted. <a href="/account">Your account</a>`
            : "Public matches only."
        }
      </p>
    </header>
  `;
}

/** @param {PlayerStats} stats */
function ratingsView({ ratings }) {
  const points = ratings.points.map((point) => ({ ...point, value: point.rating }));
  if (points.length) return chartView("Rating", points, ratingOf);
  return html`<p class="quiet">No rated match yet. Those of guests and of the house are not rated.</p>`;
}

/** @param {PlayerStats} stats */
function timesView({ board_times }) {
  const points = board_times.points.map((point) => ({ ...point, value: point.average_ms }));
  if (points.length) return chartView("Average board time", points, stopwatch);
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

/** @param {PlayerStats} stats */
function isinglassView({ isinglass }) {
  const rows = isinglass.map(
    ({ level, score, grade, ended_at }) => html`
      <dt>${sentence(level)} <small class="quiet">${dayOf(ended_at)}</small></dt>
      <dd>${score}, ${sentence(grade ?? "")}</dd>
    `,
  );
  return html`
    <section class="panel stack" aria-labelledby="best-scores">
      <h2 id="best-scores">Best Isinglass scores</h2>
      ${rows.length ? html`<dl class="changes">${rows}</dl>` : html`<p class="quiet">No score yet.</p>`}
    </section>
  `;
}
