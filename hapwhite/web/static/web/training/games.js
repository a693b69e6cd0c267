// What differs between the two games' daily boards.
import { signed, stopwatch } from "../lib/words.js";

/**
 * @typedef {object} DailyGame
 * @property {string} title
 * @property {string} pitch
 * @property {"sprints/" | "isinglass/sessions/"} route where an attempt is begun
 * @property {string} pages the address of an attempt, less its id
 * @property {string} measure
 * @property {(result: {total_ms: number | null, score: number | null}) => string} resultOf
 */

/** @type {Record<import("../api/shapes.js").DailyAttempt["game"], DailyGame>} */
export const DAILY_GAMES = {
  "hap-and-white": {
    title: "Daily sprint",
    pitch: "Eight boards of haps, against the clock.",
    route: "sprints/",
    pages: "/sprints/",
    measure: "Time",
    resultOf: ({ total_ms }) => stopwatch(total_ms ?? 0),
  },
  isinglass: {
    title: "Daily Isinglass",
    pitch: "Five boards to dye, with no clock.",
    route: "isinglass/sessions/",
    pages: "/isinglass/",
    measure: "Score",
    resultOf: ({ score }) => signed(score ?? 0),
  },
};
