import { me } from "../account/account.js";
import { LiveList } from "../api/live-list.js";
import { isinglassTerms, LEVELS } from "../isinglass/start.js";
import { choiceRow } from "../lib/controls.js";
import { report } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { html, nothing, redraw } from "../lib/view.js";
import { sentence } from "../lib/words.js";
import { rankingView } from "../account/ranking.js";

/** @import { RatingRow, ScoreLeader } from "../api/shapes.js" */
/** @typedef {{bots: string, level: string}} Filters */

/** @type {Record<string, (row: RatingRow) => unknown>} */
const RATING_COLUMNS = { Rating: (row) => row.rating.toFixed(1), Won: (row) => row.wins, Lost: (row) => row.losses };
/** @type {Record<string, (row: ScoreLeader) => unknown>} */
const SCORE_COLUMNS = { Score: (row) => row.score, Grade: (row) => sentence(row.grade ?? "") };

const GUEST_NOTE = html`<p class="hold">
  You play as a guest, and guests are not ranked. <a href="/account">Take a name</a> to join these lists.
</p>`;

/** @type {import("../lib/router.js").Opener} */
export async function leaderboardsPage({ signal }) {
  /** @type {Filters} */
  let filters = { bots: "false", level: recall("leaderboard-level", isinglassTerms().level) };
  let lists = await loadLists(filters, signal);

  /** @param {Partial<Filters>} change */
  async function filter(change) {
    const asked = (filters = { ...filters, ...change });
    if (change.level) remember("leaderboard-level", change.level);
    const loaded = await loadLists(asked, signal).catch(report);
    if (loaded && asked === filters) lists = loaded;
    redraw();
  }

  const view = () => html`
    <header class="row spread">
      <h1>Leaderboards</h1>
      ${choiceRow("Players", { false: "People", true: "Bots" }, filters.bots, (bots) => filter({ bots }))}
    </header>
    ${me?.guest ? GUEST_NOTE : nothing}
    <div class="columns">
      <section class="panel stack">
        <h2>Hap & White</h2>
        ${rankingView(lists.ratings, RATING_COLUMNS, "Nobody is rated yet.")}
        <small class="quiet"
          >Public matches between two accounts are rated. Those of guests and of the house are not.</small
        >
        <small class="quiet"
          >A rating is provisional, and ranks below the rest, until it rests on three opponents.</small
        >
      </section>
      <section class="panel stack">
        <h2>Isinglass</h2>
        ${choiceRow("Level", LEVELS, filters.level, (level) => filter({ level }))}
        ${rankingView(lists.scores, SCORE_COLUMNS, "Nobody has a score at this level yet.")}
        <small class="quiet">Each account’s best session. Of equal scores, the earlier ranks higher.</small>
      </section>
    </div>
  `;
  return { title: () => "Leaderboards", view };
}

/**
 * @param {Filters} filters
 * @param {AbortSignal} signal
 * @returns {Promise<{ratings: LiveList<RatingRow>, scores: LiveList<ScoreLeader>}>}
 */
async function loadLists({ bots, level }, signal) {
  const [ratings, scores] = await Promise.all([
    LiveList.load(`leaderboards/hap-and-white/?bots=${bots}`, { signal }),
    LiveList.load(`leaderboards/isinglass/?bots=${bots}&level=${level}`, { signal }),
  ]);
  return { ratings, scores };
}
