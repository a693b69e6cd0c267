// The moves on a board. Calls show at once, and wait in the outbox until the server has them.
import { doubtMovesIn } from "../api/outbox.js";
import { Refusal } from "../api/refusal.js";
import { post } from "../api/request.js";
import { dealOf } from "../api/stale-moves.js";

/** @import { MatchBoard } from "../api/shapes.js" */

/**
 * @typedef {object} Game a match or a sprint, whose boards have the same routes
 * @property {`matches/${string}/` | `sprints/${string}/`} path
 * @property {AbortSignal} signal
 * @property {{accept: (view: any) => void, refresh: () => unknown}} live
 * @property {(route: string, body: object, options: {name: string, slot: string}) => unknown} move
 * @property {(slot: string) => import("../api/outbox.js").WaitingMove | null} waitingIn
 */

export class Calling {
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * The one move that does not wait in the outbox, as it would start a clock behind the back of a player who has left.
   * @param {MatchBoard} board
   */
  async open({ number }) {
    const { live, path, signal } = this.#game;
    // Calls that still wait for this number were made on a board that it may have replaced.
    doubtMovesIn(path + slotsOn(number));
    try {
      live.accept(await post(`${path}boards/${number}/open/`, {}, { signal }));
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) live.refresh();
      throw error;
    }
  }

  /**
   * @param {MatchBoard} board
   * @returns {string[]}
   */
  callsOn(board) {
    return [...new Set([...(board.calls ?? []), ...(this.#game.waitingIn(slotOf(board))?.body.haps ?? [])])];
  }

  /** @param {MatchBoard} board */
  isClosing(board) {
    return Boolean(this.#game.waitingIn(slotOf(board))?.route.endsWith("gyul/"));
  }

  /**
   * @param {MatchBoard} board
   * @param {string} hap
   */
  call(board, hap) {
    const haps = [...this.callsOn(board), hap];
    const name = `call on board ${board.number}`;
    this.#game.move(`boards/${board.number}/haps`, { haps }, { name, slot: slotOf(board) });
  }

  /**
   * Every hap goes along again, so the Gyul need not wait for one that is still on its way.
   * @param {MatchBoard} board
   */
  gyul(board) {
    const haps = this.callsOn(board);
    const name = `Gyul on board ${board.number}`;
    this.#game.move(`boards/${board.number}/gyul`, { haps }, { name, slot: slotOf(board) });
  }
}

/** @param {MatchBoard} board */
function slotOf(board) {
  return slotsOn(board.number) + dealOf(board);
}

/** @param {number} number */
function slotsOn(number) {
  return `calls:${number}:`;
}
