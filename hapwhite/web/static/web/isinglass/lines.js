// The ways through one board that can be replayed side by side.
import { afterStep } from "./frames.js";

/** @import { Look } from "../api/derived.js" */
/** @import { JudgedStart, Replay } from "../api/shapes.js" */
/** @typedef {{start: number | null, ending: string | null, looks: Look[]}} Line a look before each turn, and the last */

/**
 * @param {Replay} replay
 * @returns {Line}
 */
export function replayedLine({ opening, turns }) {
  const started = [opening, ...turns.map(({ board }) => board)].filter(({ start }) => start !== null);
  const ending = turns.at(-1)?.outcome ?? null;
  return { start: started[0]?.start ?? null, ending, looks: started.length ? started : [opening] };
}

/**
 * @param {Look} opening
 * @param {JudgedStart} start
 * @returns {Line}
 */
export function plannedLine(opening, { best, line }) {
  let look = opening;
  const looks = line.map(
    ({ gains, colors }) => (look = afterStep(look, { kind: "claim", cells: gains, colors, marker: null })),
  );
  return { start: "cell" in best ? best.cell : null, ending: "cleared", looks };
}
