// Each player's chance of winning, if both bid perfectly.
import { html, nothing } from "../lib/view.js";

/** @import { LiveMatch } from "./live-match.js" */

/**
 * Only what is decided reads as 0% or 100%. A half goes toward 50, so two sides add up to 100.
 * @param {number} share
 */
export function percent(share) {
  const fromCertain = Math.min(share, 1 - share);
  if (fromCertain > 0 && fromCertain < 0.01) return `${(share * 100).toFixed(1)}%`;
  const lesser = Math.round(Math.round(1000 * fromCertain) / 10);
  return `${share < 0.5 ? lesser : 100 - lesser}%`;
}

/**
 * @param {[string, string]} names
 * @param {number} chance the first's
 */
export function oddsBar([near, far], chance) {
  return html`
    <div class="odds" .style=${`--share: ${chance}`}>
      <p><b>${percent(chance)}</b> <bdi>${near}</bdi></p>
      <p><b>${percent(1 - chance)}</b> <bdi>${far}</bdi></p>
    </div>
  `;
}

/** @param {LiveMatch} liveMatch */
export function oddsView(liveMatch) {
  const { odds, why_no_odds, rounds } = liveMatch.match;
  if (!odds) return why_no_odds ? html`<small class="quiet">${why_no_odds}</small>` : nothing;
  const [near, far] = liveMatch.seats.map(({ username }) => username);
  return html`
    <h3>Chance of winning${rounds.length ? `, after round ${rounds.length}` : ""}</h3>
    ${oddsBar([liveMatch.name(near), liveMatch.name(far)], odds[near])}
    <small class="quiet">
      These odds assume that both bid perfectly. People do not, so even 5% against a person is no reason to give up.
    </small>
  `;
}
