// The three kinds of hap, by how many attributes differ.
import { plural, sentence } from "../lib/words.js";
import { EXAMPLE, trioOf } from "../pieces/haps.js";

/** @type {Record<number, string>} */
const KINDS = { 1: "one trait differs", 2: "two traits differ", 3: "all three traits differ" };
/** @type {Record<number, string>} */
const EXAMPLES = { 1: "179", 2: "135", 3: "126" };

/** @param {number} differing */
export function exampleOf(differing) {
  return trioOf(EXAMPLE, EXAMPLES[differing]);
}

/** @param {number} differing */
export function kindName(differing) {
  return sentence(KINDS[differing]);
}

/** @param {import("../api/shapes.js").MissedKind} kind */
export function missesOf({ differing, missed }) {
  return `You missed ${plural(missed, "hap")} in which ${KINDS[differing]}.`;
}

/** @param {import("../api/shapes.js").SprintHead} sprint */
export function sprintName({ daily, train }) {
  return daily ? "Daily sprint" : train ? `Training: ${KINDS[train]}` : "Sprint";
}
