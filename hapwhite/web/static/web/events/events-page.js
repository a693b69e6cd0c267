import { LiveList } from "../api/live-list.js";
import { moreButton } from "../lib/controls.js";
import { linkListView } from "../lib/link-list.js";
import { html, nothing } from "../lib/view.js";
import { seasonLink } from "./season-page.js";
import { eventLink } from "./summary.js";

/** @type {import("../lib/router.js").Opener} */
export async function eventsPage({ signal }) {
  const [tournaments, contests, seasons] = await Promise.all([
    LiveList.load("tournaments/", { signal }),
    LiveList.load("isinglass/contests/", { signal }),
    LiveList.load("seasons/", { signal }),
  ]);
  return {
    title: () => "Events",
    view: () => html`
      <header class="page-head">
        <h1>Events</h1>
        <p class="quiet">Organizers set these up in <a href="/admin/">the admin</a>. Anyone may follow them live.</p>
      </header>
      ${seasons.rows.length ? listView("Seasons", seasons, seasonLink) : nothing}
      <div class="columns">
        ${listView("Hap & White tournaments", tournaments, eventLink)}
        ${listView("Isinglass contests", contests, eventLink)}
      </div>
    `,
  };
}

/**
 * @template Row
 * @param {string} title
 * @param {LiveList<Row>} list
 * @param {(row: Row) => import("../lib/link-list.js").ListedLink} link
 */
function listView(title, list, link) {
  return html`
    <section class="panel stack">
      <h2>${title}</h2>
      ${linkListView(list.rows.map(link), "There are none yet.")} ${moreButton(list)}
    </section>
  `;
}
