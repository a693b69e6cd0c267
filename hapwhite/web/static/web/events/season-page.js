import { rankingView } from "../account/ranking.js";
import { LiveList } from "../api/live-list.js";
import { Live } from "../api/live.js";
import { get } from "../api/request.js";
import { linkListView } from "../lib/link-list.js";
import { every } from "../lib/timing.js";
import { html, nothing } from "../lib/view.js";
import { dateOf, plural } from "../lib/words.js";

/** @import { SeasonEvent, SeasonStandingsRow, SeasonSummary } from "../api/shapes.js" */
/** @import { ListedLink } from "../lib/link-list.js" */

/** A season has no feed, and its table changes only when an event ends. */
const REFRESH_MS = 30_000;

/** @type {import("../lib/router.js").Opener} */
export async function seasonPage({ id, signal }) {
  const options = { signal, concerns: () => false };
  const [season, table] = await Promise.all([
    Live.load(() => get(`seasons/${id}/`, { signal }), options),
    LiveList.load(`seasons/${id}/standings/`, options),
  ]);
  every(REFRESH_MS, signal, () => Promise.all([season.refresh(), table.live.refresh()]));

  function view() {
    const { name, points, events } = season.value;
    const played = events.filter(({ phase }) => phase === "finished");
    const coming = events.filter(({ ended_at }) => !ended_at);
    return html`
      <header class="page-head">
        <h1 dir="auto">${name}</h1>
        <p class="quiet">Points by place: ${points.join(", ")}. ${countingOf(season.value)}.</p>
      </header>
      <section class="panel stack">
        <h2>Table</h2>
        <div class="season-table" role="region" aria-label="The season's table" tabindex="0">
          ${rankingView(table, columnsFor(played), "An event gives its points when it finishes.")}
        </div>
        ${
          played.some((event) => !event.public)
            ? html`<p class="quiet">This includes private events. The public table leaves them out.</p>`
            : nothing
        }
      </section>
      <div class="columns top">
        <section class="panel stack">
          <h2>Coming events</h2>
          ${linkListView(coming.map(comingLink), "None is planned yet.")}
        </section>
        <section class="panel stack">
          <h2>Played</h2>
          ${linkListView(played.map(playedLink), "None has finished yet.")}
        </section>
      </div>
    `;
  }
  return { title: () => season.value.name, view };
}

/**
 * @param {SeasonSummary} season
 * @returns {ListedLink}
 */
export function seasonLink(season) {
  return { href: `/seasons/${season.slug}`, title: season.name, note: countingOf(season), status: "Table" };
}

/** @param {SeasonSummary} season */
function countingOf({ best_events }) {
  return best_events ? `Only a player's best ${plural(best_events, "event")} will count` : "Every event counts";
}

/** @param {SeasonEvent[]} played */
function columnsFor(played) {
  /** @type {Record<string, (row: SeasonStandingsRow) => unknown>} */
  const columns = { Points: (row) => row.points };
  played.forEach((event, at) => {
    columns[`#${at + 1}`] = (row) => {
      const result = row.events.find(({ kind, slug }) => kind === event.kind && slug === event.slug);
      return result && (result.counts ? result.points : html`<small>(${result.points})</small>`);
    };
  });
  return columns;
}

/** @param {SeasonEvent} event */
function linkTo({ kind, slug, name }) {
  return { href: `/${kind}s/${slug}`, title: name, note: kind === "contest" ? "Isinglass" : "Hap & White" };
}

/**
 * @param {SeasonEvent} event
 * @returns {ListedLink}
 */
function comingLink(event) {
  const before = event.starts_at ? dateOf(event.starts_at) : event.signup ? "Open to enter" : "Not started";
  return { ...linkTo(event), status: event.phase === "running" ? "Under way" : before, urgent: true };
}

/**
 * @param {SeasonEvent} event
 * @param {number} at
 * @returns {ListedLink}
 */
function playedLink(event, at) {
  return { ...linkTo(event), status: `#${at + 1}` };
}
