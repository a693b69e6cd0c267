// One figure over a player's matches or sessions. It is laid out in percentages, so its lettering keeps its size on a phone.
import { html, nothing, svg } from "../lib/view.js";

// With more points than this, their dots would run together.
const MOST_DOTS = 50;

/** @typedef {{href: string | null, at: string, value: number}} Point */

/**
 * @param {string} measure what the values are, such as "Rating"
 * @param {Point[]} points the oldest first
 * @param {(value: number) => string} format
 * @param {string} extent such as "3 matches"
 */
export function chartView(measure, points, format, extent) {
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const heightOf = (/** @type {number} */ value) => `${high === low ? 50 : 92 - (84 * (value - low)) / (high - low)}%`;
  const spots = values.map((value, place) => ({ x: `${(100 * (place + 0.5)) / values.length}%`, y: heightOf(value) }));
  const [first, last] = [points[0], points[points.length - 1]];
  const told = `${measure} over ${extent}: from ${format(first.value)} to ${format(last.value)}`;
  return html`
    <div class="chart">
      <p class="scale" aria-hidden="true">
        <span>${format(high)}</span> ${high === low ? nothing : html`<span>${format(low)}</span>`}
      </p>
      <svg role="img" aria-label=${told}>
        ${[low, high].map(heightOf).map((y) => svg`<line class="level" x1="0" x2="100%" y1=${y} y2=${y} />`)}
        ${spots.slice(1).map(({ x, y }, place) => svg`<line x1=${spots[place].x} y1=${spots[place].y} x2=${x} y2=${y} />`)}
        ${spots.length > MOST_DOTS ? nothing : spots.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="3.5" />`)}
      </svg>
      <p class="span" aria-hidden="true"><span>${dayOf(first.at)}</span> <span>${dayOf(last.at)}</span></p>
    </div>
    <details>
      <summary>${measure} as a list</summary>
      <dl class="changes">
        ${points.toReversed().map(
          ({ href, at, value }) => html`
            <dt>${href ? html`<a href=${href}>${dayOf(at)}</a>` : dayOf(at)}</dt>
            <dd>${format(value)}</dd>
          `,
        )}
      </dl>
    </details>
  `;
}

/** @param {string} time in RFC 3339 */
export function dayOf(time) {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}
