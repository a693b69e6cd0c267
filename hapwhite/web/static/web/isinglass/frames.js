// Turns the steps of a move into the pictures between its first and its last.

/** @import { Look } from "../api/derived.js" */
/** @import { TurnStep } from "../api/shapes.js" */

/**
 * @param {Look} before
 * @param {TurnStep[]} steps
 * @returns {Look[]} one after each step that repaints cells, but for the last: the server's own view shows that
 */
export function framesOf(before, steps) {
  const frames = [];
  let look = before;
  for (const step of steps) {
    look = afterStep(look, step);
    if (["claim", "lose", "shuffle"].includes(step.kind)) frames.push(look);
  }
  return frames.slice(0, -1);
}

/**
 * @param {Look} look
 * @param {TurnStep} step
 * @returns {Look}
 */
export function afterStep(look, { kind, cells, colors }) {
  const repainted = () => look.colors.map((color, id) => colors[cells.indexOf(id)] ?? color);
  const specials = look.specials.filter(({ cell }) => !cells.includes(cell));
  switch (kind) {
    case "claim":
      return { ...look, area: [...look.area, ...cells], area_colors: colors, specials };
    case "lose":
      return { ...look, area: look.area.filter((id) => !cells.includes(id)), colors: repainted() };
    case "shuffle":
      return { ...look, colors: repainted() };
    default:
      return { ...look, specials };
  }
}
