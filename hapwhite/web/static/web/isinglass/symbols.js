// Each color has a symbol, so that a board can be played in grayscale, and each special cell has a badge. All are drawn
// within the unit circle.
import { html, nothing, svg } from "../lib/view.js";

/** @import { SpecialKind } from "../api/derived.js" */
/** @import { SpecialCell } from "../api/shapes.js" */

/** @type {Record<string, string>} */
export const SYMBOLS = {
  red: "M0-.3a.3.3 0 1 0 0 .6a.3.3 0 1 0 0-.6z",
  blue: "M-.42-.12h.84v.24h-.84z",
  yellow: "M0-.4L.38.28H-.38z",
  green: "M-.11-.4h.22v.29h.29v.22H.11V.4h-.22V.11H-.4v-.22h.29z",
  purple: "M0-.44L.44 0L0 .44L-.44 0zM0-.18L-.18 0L0 .18L.18 0z",
  orange: "M-.3-.34h.2v.68h-.2zM.1-.34h.2v.68H.1z",
  teal: "M-.42-.14l.16-.16L0-.02l.26-.28l.16.16L0 .32z",
};

/** @type {Record<SpecialKind, {name: string, effect: string, icon: string}>} */
export const SPECIALS = {
  bonus: {
    name: "Bonus",
    effect: "Claim it before it fades, for 2 points.",
    icon: "M0-.66l.2.42l.45.06l-.33.32l.08.45L0 .37l-.4.22l.08-.45l-.33-.32l.45-.06z",
  },
  dual: { name: "Dual", effect: "Pick it to claim both its colors at once.", icon: "" },
  extra_turn: {
    name: "Extra turn",
    effect: "Claim it or a neighbor, for one more turn.",
    icon: "M-.4-.55h.8v.2L.1 0l.3.35v.2h-.8v-.2L-.1 0l-.3-.35z",
  },
  randomizer: {
    name: "Randomizer",
    effect: "Claiming it or a neighbor shuffles the board.",
    icon: "M-.55-.34H.15v-.24L.6-.24L.15.08v-.22h-.7zM.55.18h-.7v-.22L-.6.28l.45.32V.38h.7z",
  },
  brown: {
    name: "Brown",
    effect: "Keep away: a dye that reaches it or a neighbor fails, and you lose ground.",
    icon: "M-.34-.52L0-.18l.34-.34l.18.18L.18 0l.34.34l-.18.18L0 .18l-.34.34l-.18-.18L-.18 0l-.34-.34z",
  },
};

/**
 * @param {Omit<SpecialCell, "cell">} special
 * @param {string | null} [covered] the color of the cell beneath, whose symbol the badge would hide
 */
export function badgeView({ kind, turns, colors = [] }, covered) {
  if (kind === "dual") return dualView(colors);
  return svg`
    <g class="special ${kind}">
      <circle r=".82" /><path d=${SPECIALS[kind].icon} />
      ${turns ? svg`<g class="turns" transform="translate(.72 -.72) scale(.05)"><circle r="11" /><text y="6">${turns}</text></g>` : nothing}
      ${covered ? chipView(covered) : nothing}
    </g>
  `;
}

/** @param {string} color */
function chipView(color) {
  return svg`
    <g class="chip ${color}" transform="translate(-.7 .7) scale(.8)">
      <circle r=".6" /><path class="symbol" d=${SYMBOLS[color]} />
    </g>
  `;
}

/** @param {string[]} colors */
function dualView(colors) {
  /** @type {(color: string, index: number) => unknown} */
  const half = (color, index) => svg`
    <path class="half ${color}" d="M0-.9a.9.9 0 0 ${index} 0 1.8z" />
    <path class="symbol" d=${SYMBOLS[color]} transform="translate(${index ? 0.45 : -0.45} 0) scale(.75)" />
  `;
  return svg`<g class="dual"><circle r="1" />${colors.map(half)}</g>`;
}

/** @param {unknown} drawing anything within the unit circle, to stand in a line of text */
export function iconView(drawing) {
  return html`<svg class="cell-icon" viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">${drawing}</svg>`;
}

/** @param {import("../api/derived.js").Color[]} colors one, or a dual's two */
export function colorIcon(colors) {
  const [color] = colors;
  return iconView(
    colors.length > 1
      ? dualView(colors)
      : svg`<g class="chip ${color}" transform="scale(1.8)"><circle r=".55" /><path class="symbol" d=${SYMBOLS[color]} /></g>`,
  );
}
