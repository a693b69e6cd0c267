// A board, drawn as patchwork: the cells are stitched swatches, and the area is one piece of cloth.
import { html, keyed, nothing, svg } from "../lib/view.js";
import { badgeView, SYMBOLS } from "./symbols.js";

/** @import { Layout } from "./layout.js" */
/** @import { Look } from "../api/derived.js" */
/** @import { DyeChoice } from "../api/shapes.js" */

/**
 * @param {Layout} layout
 * @param {Look} look
 * @param {object} [extras]
 * @param {number | null} [extras.origin] the cell from which a change of color spreads
 * @param {number[]} [extras.starts] cells that blink
 * @param {DyeChoice} [extras.preview]
 * @param {number[]} [extras.lit] cells that stand out, with the area, from all the rest
 */
export function clothView(layout, look, { origin = null, starts = [], preview, lit } = {}) {
  const label = `${look.area.length} of ${layout.cells.length} cells claimed`;
  const drawing = html`
    <svg class="cloth" viewBox=${layout.viewBox} role="img" aria-label=${label} .style=${`--unit: ${layout.radius}px`}>
      ${swatches(layout, look, origin)} ${weaveView(layout)} ${preview ? previewView(layout, preview) : nothing}
      ${lit ? litView(layout, look, lit) : nothing}
      <path class="border casing" d=${layout.border(look.area)} />
      <path class="border" d=${layout.border(look.area)} />
      ${look.specials.map((special) => svg`<g transform=${layout.at(special.cell)}>${keyed(special.cell, badgeView(special, look.colors[special.cell]))}</g>`)}
      ${starts.map((cell, index) => startView(layout, cell, starts.length > 1 ? index + 1 : 0))}
    </svg>
  `;
  return keyed(layout, drawing);
}

/**
 * @param {Layout} layout
 * @param {Look} look
 * @param {number | null} origin
 */
function swatches(layout, { area, area_colors, colors }, origin) {
  const claimed = new Set(area);
  const ripple = origin === null ? [] : layout.ripple(origin);
  return layout.cells.map(({ id }) => {
    const color = claimed.has(id) ? area_colors[id % area_colors.length] : colors[id];
    return svg`
      <g class="swatch ${color ?? "clear"} ${claimed.has(id) ? "claimed" : ""}" data-cell=${id} .style=${`--ripple: ${ripple[id] ?? 0}`}>
        <path d=${layout.outlines[id]} />
        <path class="stitches" d=${layout.hems[id]} />
        <path class="symbol" transform="${layout.at(id)} scale(1.1)" d=${color ? SYMBOLS[color] : nothing} />
      </g>
    `;
  });
}

/**
 * A plain weave of light and shade, over whatever color lies beneath.
 * @param {Layout} layout
 */
function weaveView(layout) {
  return svg`
    <pattern id="weave" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="scale(${layout.radius / 6})">
      <path class="warp" d="M0 0h2v1H0zM2 2h2v1H2z" /><path class="weft" d="M3 0h1v2H3zM1 2h1v2H1z" />
    </pattern>
    <path class="weave" fill="url(#weave)" d=${layout.outlines.join("")} />
  `;
}

/**
 * @param {Layout} layout
 * @param {Look} look
 * @param {number[]} lit
 */
function litView(layout, { area }, lit) {
  const shaded = layout.outlines.filter((_, id) => !area.includes(id) && !lit.includes(id));
  return svg`<path class="shade" d=${shaded.join("")} /><path class="lit" d=${layout.border(lit)} />`;
}

/**
 * @param {Layout} layout
 * @param {DyeChoice} choice
 */
function previewView(layout, { gains, sets_off }) {
  return svg`
    <g class="preview ${sets_off.includes("brown") ? "fails" : ""}">
      <path d=${gains.map((id) => layout.outlines[id]).join("")} /><path class="edge" d=${layout.border(gains)} />
    </g>
  `;
}

/**
 * @param {Layout} layout
 * @param {number} cell
 * @param {number} number 0 for a lone start, which is only pointed out
 */
function startView(layout, cell, number) {
  const label = svg`<circle class="reach" r="50" /><circle r="19" /><text y="9">${number}</text>`;
  return svg`
    <g class="start" data-cell=${cell} transform="${layout.at(cell)} scale(.06)">
      <g class="halo"><circle r="33" /><circle r="33" /></g>${number ? label : nothing}
    </g>
  `;
}
