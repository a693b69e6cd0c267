// While a move waits, its board may be replaced, or the match played again. The server would then take it
// for a move in the new game.
import { Refusal } from "./refusal.js";
import { getUnchecked } from "./request.js";

/** @import { MatchBoard, MatchView, SprintView } from "./shapes.js" */

/** A younger move is spared the check, whose round trip would go on a running clock. */
const FRESH_MS = 30_000;

/**
 * @param {MatchBoard} board
 * @returns {string} what tells it from another that is dealt in its place
 */
export function dealOf({ pieces }) {
  return (pieces ?? []).map(({ color, shape, background }) => `${color} ${shape} ${background}`).join();
}

/**
 * @param {import("./outbox.js").WaitingMove} move
 * @param {string} token
 */
export async function refuseIfStale({ game, board, madeAt, doubted }, token) {
  if (!board || (!doubted && Math.abs(Date.now() - madeAt) < FRESH_MS)) return;
  /** @type {MatchView | SprintView} */
  const view = await getUnchecked(game, { token });
  const own = "players" in view ? view.players.find(({ username }) => username === view.you) : view;
  const now = own?.boards?.[board.number - 1];
  if (now && dealOf(now) === board.deal) return;
  throw new Refusal(409, [{ code: "board_replaced", detail: "That board has since been replaced." }]);
}
