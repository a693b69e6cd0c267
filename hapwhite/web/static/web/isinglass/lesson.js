// The rules of Isinglass, as short as they can be told.
import { html } from "../lib/view.js";
import { badgeView, iconView, SPECIALS } from "./symbols.js";

/** @import { SpecialKind } from "../api/derived.js" */
/** @import { SessionSummary } from "../api/shapes.js" */

/** @type {Record<SessionSummary["level"], SpecialKind[]>} */
const SPECIALS_AT = {
  novice: ["bonus"],
  intermediate: ["bonus", "dual", "extra_turn", "randomizer"],
  expert: ["bonus", "dual", "extra_turn", "randomizer", "brown"],
};

/** @param {SessionSummary["level"]} level */
export function isinglassLesson(level) {
  /** @param {SpecialKind} kind */
  const entry = (kind) => html`
    <li>
      ${iconView(badgeView({ kind, colors: ["red", "yellow"] }))}
      <span><b>${SPECIALS[kind].name}.</b> ${SPECIALS[kind].effect}</span>
    </li>
  `;
  return html`
    <p>
      The board is patchwork, and your area has the white stitching. <b>Dye it the color of a neighbor</b>, and it takes
      in every cell of that color that it touches. Bring the whole cloth to one color before the turns run out.
    </p>
    <ul class="legend">
      ${SPECIALS_AT[level].map(entry)}
    </ul>
    <p class="quiet">
      The number on a special cell is the turns it will stay. Randomize gives the rest of the board new colors, for a
      turn and 2 points.
    </p>
  `;
}
