// Standings and leaderboards: one kind of table.
import { moreButton } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { me } from "./account.js";
import { playerLink } from "./player-link.js";

/**
 * @template {import("../api/derived.js").Ranked} Row
 * @param {import("../api/live-list.js").LiveList<Row>} list
 * @param {Record<string, (row: Row) => unknown>} columns by heading; the first is the one that counts
 * @param {string} ifEmpty
 */
export function rankingView(list, columns, ifEmpty) {
  if (!list.rows.length) return html`<p class="quiet">${ifEmpty}</p>`;
  const [measure] = Object.values(columns);
  /** @param {Row} row */
  const rowView = (row) => html`
    <tr aria-current=${row.username === me?.username}>
      <td><span class="rank ${measure?.(row) ? `rank-${row.rank}` : ""}">${row.rank || "–"}</span></td>
      <th scope="row">
        ${playerLink(row)} ${row.withdrawn ? html`<small>withdrew</small>` : nothing}
        ${"provisional" in row && row.provisional ? html`<small>provisional</small>` : nothing}
      </th>
      ${Object.values(columns).map((cell) => html`<td>${cell(row) ?? "–"}</td>`)}
    </tr>
  `;
  return html`
    <table class="ranking">
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Rank</span></th>
          <th scope="col">Player</th>
          ${Object.keys(columns).map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${list.rows.map(rowView)}
      </tbody>
    </table>
    ${moreButton(list)}
  `;
}
