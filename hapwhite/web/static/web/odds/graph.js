// One player's chance, step by step. It is laid out in percentages, so its lettering keeps its size on a phone.
import { html, svg } from "../lib/view.js";
import { percent } from "../match/odds.js";

// With more steps than this, a phone has no room for the percent signs.
const ROOMY_STEPS = 8;

/** @param {{name: string, chance: number}[]} steps */
export function graphView(steps) {
  const points = steps.map(({ name, chance }, step) => ({
    name,
    x: `${(100 * (step + 0.5)) / steps.length}%`,
    y: heightOf(chance),
    label: steps.length > ROOMY_STEPS ? percent(chance).slice(0, -1) : percent(chance),
  }));
  const told = steps.map(({ name, chance }) => `${name}: ${percent(chance)}`).join(", ");
  return html`
    <svg class="odds-graph ${steps.length > ROOMY_STEPS ? "crowded" : ""}" role="img" aria-label=${told}>
      ${[0, 0.5, 1].map(heightOf).map((y) => svg`<line class="level" x1="0" x2="100%" y1=${y} y2=${y} />`)}
      ${points.slice(1).map(({ x, y }, step) => svg`<line x1=${points[step].x} y1=${points[step].y} x2=${x} y2=${y} />`)}
      ${points.map(
        ({ name, x, y, label }) => svg`
          <circle cx=${x} cy=${y} r="5" />
          <text x=${x} y=${y} dy="-11">${label}</text>
          <text class="step" x=${x} y="98%">${name}</text>
        `,
      )}
    </svg>
  `;
}

/** @param {number} chance */
function heightOf(chance) {
  return `${85 - 72 * chance}%`;
}
