// One piece. Each color has its own fill, so that a board can be played in grayscale: red is plain, blue is striped and
// yellow is dotted.
import { html } from "../lib/view.js";

/** @import { Piece } from "./haps.js" */

/** @type {Record<string, string>} */
const OUTLINES = {
  circle: "M50 20a30 30 0 1 0 0 60a30 30 0 1 0 0-60z",
  triangle: "M50 19L83 77H17z",
  square: "M23 23h54v54H23z",
};

export const piecePatterns = html`
  <svg class="definitions" aria-hidden="true">
    <pattern id="fill-red" width="10" height="10" patternUnits="userSpaceOnUse">
      <rect x="-1" y="-1" width="12" height="12" fill="#e8392a" />
    </pattern>
    <pattern id="fill-blue" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(-45)">
      <rect x="-1" y="-1" width="11" height="11" fill="#1f62ea" />
      <rect x="-1" y="3" width="11" height="2.4" fill="#8ab6ff" />
    </pattern>
    <pattern id="fill-yellow" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect x="-1" y="-1" width="11" height="11" fill="#ffcf2b" />
      <circle cx="4.5" cy="4.5" r="1.6" fill="#b97d00" />
    </pattern>
  </svg>
`;

/** @param {Piece} piece */
export function pieceName({ color, shape, background }) {
  return `${color} ${shape} on ${background}`;
}

/** @param {Piece} piece */
export function pieceView({ color, shape, background }) {
  return html`
    <svg class="piece on-${background}" viewBox="0 0 100 100" aria-hidden="true">
      <path d=${OUTLINES[shape]} fill="url(#fill-${color})" />
    </svg>
  `;
}

/** @param {Piece[]} trio */
export function trioView(trio) {
  return html`<span class="trio" role="img" aria-label=${trio.map(pieceName).join(", ")}>${trio.map(pieceView)}</span>`;
}
