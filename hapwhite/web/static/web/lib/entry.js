import { html } from "./view.js";

/** @typedef {{href: string, title: string, note: string, status: string, urgent?: boolean}} Entry */

/**
 * A list of games or events, each a link.
 * @param {Entry[]} entries
 * @param {string} [ifEmpty]
 */
export function entriesView(entries, ifEmpty) {
  if (!entries.length) return html`<p class="quiet">${ifEmpty}</p>`;
  return html`<ul class="entries">
    ${entries.map(entryView)}
  </ul>`;
}

/** @param {Entry} entry */
function entryView({ href, title, note, status, urgent }) {
  return html`
    <li>
      <a href=${href}>
        <span><b>${title}</b> <small>${note}</small></span>
        <span class="tag ${urgent ? "urgent" : ""}">${status}</span>
      </a>
    </li>
  `;
}
