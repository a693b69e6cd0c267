// A board's outcome stays in view until its player moves on, through a reload or a lost answer. The server has by then
// opened the next board, so this browser remembers how far its player has seen.
import { recall, remember } from "../lib/storage.js";

/** @import { SessionView } from "../api/shapes.js" */

/** @param {SessionView} session */
function keyOf({ id }) {
  return `isinglass-seen:${id}`;
}

/**
 * A session that is over opens at its grade, unless its last move was made here.
 * @param {SessionView} session
 */
export function unseenEnding(session) {
  const { phase, move, last_move } = session;
  const seen = recall(keyOf(session), phase === "playing" ? 0 : move);
  return phase !== "abandoned" && last_move?.outcome && seen < move ? last_move : null;
}

/** @param {SessionView} session */
export function noteSeen(session) {
  remember(keyOf(session), session.phase === "playing" ? session.move : null);
}
