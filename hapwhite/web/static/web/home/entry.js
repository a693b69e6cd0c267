import { html } from "../lib/view.js";

/** @typedef {{href: string, title: string, note: string, status: string, urgent?: boolean}} Entry */

/**
 * One line of a list of games or events.
 * @param {Entry} entry
 */
export function entryView({ href, title, note, status, urgent }) {
  return html`
    <li>
      <a href=${href}>
        <span><b>${title}</b> <small>${note}</small></span>
        <span class="tag ${urgent ? "urgent" : ""}">${status}</span>
      </a>
    </li>
  `;
}
