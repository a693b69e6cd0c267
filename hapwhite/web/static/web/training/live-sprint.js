// One sprint as this visitor has it: the live view, and the way to move.
import { me } from "../account/account.js";
import { Live } from "../api/live.js";
import { onAnswer, sendMove, waitingIn } from "../api/outbox.js";
import { get } from "../api/request.js";
import { dealOf } from "../api/stale-moves.js";
import { pressing } from "../lib/controls.js";
import { every } from "../lib/timing.js";
import { html } from "../lib/view.js";
import { latestOf } from "../match/board-strip.js";

/** @import { MatchBoard, SprintView } from "../api/shapes.js" */
/** @import { Run } from "../match/solving.js" */

// A sprint has no feed, and yet a board may be opened on another device, or replaced after an outage.
const REFRESH_MS = 3000;

/** @implements {Run} */
export class LiveSprint {
  game = this;
  allowsNumbers = true;
  stakes = "Your result is the sum of the eight times.";

  /** @param {import("../lib/router.js").Visit} visit */
  static async open({ id, signal }) {
    /** @type {Live<SprintView>} */
    const live = await Live.load(() => get(`sprints/${id}/`, { signal }), {
      signal,
      concerns: () => false,
      isCurrent: (sprint, before) => sprint.revision >= before.revision,
    });
    return new LiveSprint(live, signal);
  }

  /**
   * @param {Live<SprintView>} live
   * @param {AbortSignal} signal aborts when the visitor leaves the page
   */
  constructor(live, signal) {
    this.live = live;
    this.signal = signal;
    onAnswer(this.path, signal, (sprint) => live.accept(sprint));
    every(REFRESH_MS, signal, () => this.underWay && live.refresh());
  }

  get sprint() {
    return this.live.value;
  }

  /** @returns {`sprints/${string}/`} */
  get path() {
    return `sprints/${this.sprint.id}/`;
  }

  get isMine() {
    return this.sprint.player === me?.username;
  }

  get underWay() {
    return this.sprint.phase === "solving";
  }

  /** @returns {MatchBoard[]} once it is over, only those that have a verdict */
  get boards() {
    return this.sprint.boards.filter(({ state }) => this.underWay || state === "judged");
  }

  get penaltySeconds() {
    return this.sprint.penalty_seconds;
  }

  /** @param {() => void} leave */
  onwardView(leave) {
    return html`<button class="button large primary" data-next-step @click=${pressing(leave)}>See your result</button>`;
  }

  /** @param {MatchBoard} board */
  timedMarksOf(board) {
    const explained = this.sprint.review?.boards.find(({ number }) => number === board.number);
    const kinds = /** @type {const} */ (["wrong", "missed", "found"]);
    return (
      explained &&
      kinds.flatMap((kind) => explained[kind].map(({ hap, called_ms }) => ({ call: hap, kind, atMs: called_ms })))
    );
  }

  /**
   * @param {string} route under the sprint's own
   * @param {object} body
   * @param {{name: string, slot: string}} options as the outbox takes them
   */
  move(route, body, { name, slot }) {
    const page = `/sprints/${this.sprint.id}`;
    const latest = route === "abandon" ? undefined : latestOf(this.sprint.boards);
    const board = latest && { number: latest.number, deal: dealOf(latest) };
    return sendMove(this.path + slot, { game: this.path, route: `${route}/`, body, page, name, board });
  }

  /** @param {string} slot */
  waitingIn(slot) {
    return waitingIn(this.path + slot);
  }
}
