// Eight timed boards, in a match or a sprint: what the keys and buttons do. `solving-view.js` draws it.
import { report, speak } from "../lib/notices.js";
import { warmUpSound } from "../lib/sound.js";
import { redraw } from "../lib/view.js";
import { Marking } from "../pieces/calls.js";
import { Picker } from "../pieces/picker.js";
import { Calling } from "./calling.js";
import { latestOf } from "./board-strip.js";

/** @import { MatchBoard } from "../api/shapes.js" */

/**
 * @typedef {object} Run what a game says of its player's boards
 * @property {import("./calling.js").Game} game
 * @property {MatchBoard[]} boards
 * @property {boolean} underWay
 * @property {number} penaltySeconds
 * @property {boolean} allowsNumbers
 * @property {string} stakes what a fast board is good for
 * @property {(leave: () => void) => unknown} onwardView shown once no board is left. `leave` ends the lingering
 * @property {(board: MatchBoard) => import("../pieces/board.js").Mark[] | undefined} [timedMarksOf]
 */

export class Solving {
  marking = new Marking();
  /** True from a player's last Gyul until they leave its verdict, which the result would otherwise sweep away. */
  lingering = false;
  #lookingAt = 0;
  /** @type {{on: string, picker: Picker} | undefined} */
  #picking;

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.calling = new Calling(run.game);
  }

  get boards() {
    return this.run.boards;
  }

  /** Picks belong to one opening of one board, as another tab or a ruling may put another in its place. */
  get picker() {
    const on = `${this.open?.number} ${this.open?.opened_at}`;
    if (this.#picking?.on !== on) this.#picking = { on, picker: new Picker((call) => this.#call(call)) };
    return this.#picking.picker;
  }

  get open() {
    return this.run.underWay ? this.boards.find(({ state }) => state === "open") : undefined;
  }

  get next() {
    return this.run.underWay ? this.boards.find(({ state }) => state === "unopened") : undefined;
  }

  /** @returns {MatchBoard | undefined} the open board, or else the one being looked back at, or else the last one played */
  get shown() {
    const earlier = this.boards.find(({ number, pieces }) => pieces && number === this.#lookingAt);
    return this.open ?? earlier ?? latestOf(this.boards);
  }

  /** @param {MatchBoard} board */
  lookAt(board) {
    this.#lookingAt = board.number;
    this.marking.clear();
    redraw();
  }

  async openNext() {
    if (!this.next || this.open) return;
    this.#lookingAt = 0;
    warmUpSound();
    await this.calling.open(this.next);
    this.marking.clear();
    // Its clock is running, so on a small screen the whole board, with its calls, is brought into view.
    document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  }

  gyul() {
    if (!this.#playable) return;
    this.lingering = !this.next;
    this.calling.gyul(this.#playable);
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it meant something
   */
  press(key) {
    if (key === "g") this.gyul();
    else if (key === "n") this.openNext().catch(report);
    else return Boolean(this.#playable) && this.picker.press(key);
    return true;
  }

  get #playable() {
    return this.open && !this.calling.isClosing(this.open) ? this.open : undefined;
  }

  /** @param {string} call */
  #call(call) {
    const board = this.#playable;
    if (!board) return;
    const repeat = this.calling.callsOn(board).includes(call);
    speak(`${repeat ? "Already called" : "Called"} ${[...call].join(" ")}`);
    if (!repeat) this.calling.call(board, call);
  }
}
