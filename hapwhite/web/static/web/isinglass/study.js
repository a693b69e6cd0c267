// What there is to learn of one board that is over: its lines, and the analysis, which comes a moment later.
import { get } from "../api/request.js";
import { explain } from "../lib/notices.js";
import { redraw } from "../lib/view.js";
import { plannedLine, replayedLine } from "./lines.js";

/** @import { BoardAnalysis, Replay, SessionView } from "../api/shapes.js" */

export class Study {
  /** @type {BoardAnalysis | undefined} */
  analysis;
  /** Why there is no analysis, if asking for it failed. */
  problem = "";

  /**
   * @param {SessionView} session
   * @param {number} number
   * @param {AbortSignal} signal
   */
  static async load({ id, sealed, original }, number, signal) {
    /** @param {"played" | "best" | "original"} line */
    const read = (line) => get(`isinglass/sessions/${id}/boards/${number}/replay/?line=${line}`, { signal });
    const hasOriginal = original?.boards.some((board) => board.number === number);
    const study = new Study(
      ...(await Promise.all([read("played"), sealed ? null : read("best"), hasOriginal ? read("original") : null])),
    );
    if (!sealed)
      get(`isinglass/sessions/${id}/boards/${number}/analysis/`, { signal })
        .then(
          (analysis) => study.#take(analysis),
          (error) => (study.problem = signal.aborted ? "" : explain(error)),
        )
        .then(redraw);
    return study;
  }

  /**
   * @param {Replay} played
   * @param {Replay | null} best
   * @param {Replay | null} original
   */
  constructor(played, best, original) {
    this.number = played.number;
    this.opening = played.opening;
    this.played = replayedLine(played);
    this.best = best && replayedLine(best);
    this.original = original && replayedLine(original);
    /** The colors of each dye, by its turn from 0. Randomize has none. */
    this.dyed = played.turns.flatMap(({ move }, index) => {
      const { choices } = played.turns[index - 1]?.board ?? played.opening;
      return move.action === "start" ? [] : [colorsOf(move, choices)];
    });
  }

  /**
   * @param {number} played how many turns
   * @returns the next turn's verdict, if it gave any away
   */
  mistakeAfter(played) {
    const next = this.analysis?.turns[played];
    return next?.loss ? next : undefined;
  }

  /**
   * It searches wider than the dealer did, and so may know a shorter line.
   * @param {BoardAnalysis} analysis
   */
  #take(analysis) {
    this.analysis = analysis;
    const found = analysis.start && plannedLine(this.opening, analysis.start);
    if (found && this.best && found.looks.length < this.best.looks.length) this.best = found;
  }
}

/**
 * @param {Replay["turns"][number]["move"]} move
 * @param {import("../api/shapes.js").DyeChoice[]} choices those before it
 * @returns {string[]}
 */
function colorsOf(move, choices) {
  if ("color" in move) return [move.color];
  if (!("cell" in move)) return [];
  // A dual's gains can also hold the cells of a plain dye, and the plain dyes come first.
  return choices.find(({ gains }) => gains.includes(move.cell))?.colors ?? [];
}
