// The public matches under way: a few on the home page, and all on a page of their own, with the latest results.
import { LiveList } from "../api/live-list.js";
import { get } from "../api/request.js";
import { moreButton } from "../lib/controls.js";
import { linkListView } from "../lib/link-list.js";
import { every } from "../lib/timing.js";
import { html } from "../lib/view.js";
import { dateOf, nameOf } from "../lib/words.js";
import { phaseName } from "../match/scoreboard.js";

/** @import { MatchSummary } from "../api/shapes.js" */

const REFRESH_MS = 5000;
const BETWEEN_PEOPLE = "matches-under-way/?house=false";

/** @type {import("../lib/router.js").Opener} */
export async function underWayPage({ signal }) {
  const [people, house, results] = await Promise.all([
    LiveList.load(BETWEEN_PEOPLE, { signal }),
    LiveList.load("matches-under-way/?house=true", { signal }),
    LiveList.load("matches/?phase=finished&public=true&house=false&order=ended&limit=10", { signal }),
  ]);
  every(REFRESH_MS, signal, () => [people, house, results].forEach(({ live }) => live.refresh()));
  return {
    title: () => "Watch",
    view: () => html`
      <header class="page-head">
        <h1>Matches under way</h1>
        <p class="quiet">Boards stay secret until both players are done. Then you can replay their race.</p>
      </header>
      <div class="columns top">
        ${listView("Between players", people, "No two players are in a public match just now.")}
        ${listView("Recent results", results, "No public match between two players has ended yet.")}
        ${listView("Against the house", house, "Nobody is playing the house just now.")}
      </div>
    `,
  };
}

/**
 * @param {string} heading
 * @param {LiveList<MatchSummary>} list
 * @param {string} ifEmpty
 */
function listView(heading, list, ifEmpty) {
  return html`
    <section class="panel stack">
      <h2>${heading}</h2>
      ${linkListView(list.rows.map(watchLink), ifEmpty)} ${moreButton(list)}
    </section>
  `;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<MatchSummary[]>}
 */
export async function loadShowcase(signal) {
  /** @type {MatchSummary[]} */
  const latest = (await get(`${BETWEEN_PEOPLE}&limit=10`, { signal })).results;
  return latest.filter(({ you }) => !you).slice(0, 3);
}

/** @param {MatchSummary[]} matches */
export function showcaseView(matches) {
  return html`
    <section class="panel stack">
      <h2>Watch</h2>
      ${linkListView(matches.map(watchLink), "Other players’ public matches appear here as they begin.")}
      <a href="/watch">All matches under way, and recent results</a>
    </section>
  `;
}

/** @param {MatchSummary} match */
function watchLink(match) {
  const { id, players, phase, you, result, ended_at } = match;
  const winner = players.find(({ username }) => username === result?.winner);
  const outcome = ended_at && [winner ? `${nameOf(winner)} won` : "No winner", dateOf(ended_at)];
  const score =
    phase === "bidding" && players.some(({ points }) => points) && players.map(({ points }) => points).join(" to ");
  return {
    href: `/matches/${id}`,
    title: players.map(nameOf).join(" v "),
    note: (outcome || [phaseName(match), score]).filter(Boolean).join(" · "),
    status: you ? "Yours" : result ? "Open" : "Watch",
  };
}
