import { LiveList } from "../api/live-list.js";
import { moreButton } from "../lib/controls.js";
import { linkListView } from "../lib/link-list.js";
import { html } from "../lib/view.js";
import { eventLink } from "./summary.js";

/** @type {import("../lib/router.js").Opener} */
export async function eventsPage({ signal }) {
  const [tournaments, contests] = await Promise.all([
    LiveList.load("tournaments/", { signal }),
    LiveList.load("isinglass/contests/", { signal }),
  ]);
  return {
    title: () => "Events",
    view: () => html`
      <header class="page-head">
        <h1>Events</h1>
        <p class="quiet">Organizers set these up in <a href="/admin/">the admin</a>. Anyone may follow them live.</p>
      </header>
      <div class="columns">
        ${listView("Hap & White tournaments", tournaments)} ${listView("Isinglass contests", contests)}
      </div>
    `,
  };
}

/**
 * @template {import("../api/derived.js").EventSummary} Row
 * @param {string} title
 * @param {LiveList<Row>} list
 */
function listView(title, list) {
  return html`
    <section class="panel stack">
      <h2>${title}</h2>
      ${linkListView(list.rows.map(eventLink), "There are none yet.")} ${moreButton(list)}
    </section>
  `;
}
