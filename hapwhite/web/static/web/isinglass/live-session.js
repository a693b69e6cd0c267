// One session as it is played: the live view, the boards' layouts, and the move being shown.
import { me } from "../account/account.js";
import { Live } from "../api/live.js";
import { onAnswer, sendMove, waitingIn } from "../api/outbox.js";
import { get } from "../api/request.js";
import { notify, report, speak } from "../lib/notices.js";
import { chime } from "../lib/sound.js";
import { pause, prefersStillness } from "../lib/timing.js";
import { redraw } from "../lib/view.js";
import { framesOf } from "./frames.js";
import { Layout } from "./layout.js";
import { noteSeen, unseenEnding } from "./outcomes-seen.js";
import { narrationOf, tuneOf } from "./remarks.js";

/** @import { Look } from "../api/derived.js" */
/** @import { DyeChoice, LastMove, PuzzleMoveRequest, SessionView } from "../api/shapes.js" */

const FRAME_MS = 550;

export class LiveSession {
  /** @type {DyeChoice | undefined} the dye being considered */
  preview;
  /** @type {LastMove | null} the move just made here, to be remarked on */
  made = null;
  /** @type {Look[]} */
  frames = [];
  /** Whether the board that has just ended is being compared with its best known line. */
  comparing = false;
  /** @type {Map<number, Layout | null>} */
  #layouts = new Map();
  #live;
  #signal;

  /** @param {import("../lib/router.js").Visit} visit */
  static async open({ id, signal }) {
    /** @type {Live<SessionView>} */
    const live = await Live.load(() => get(`isinglass/sessions/${id}/`, { signal }), {
      signal,
      concerns: ({ data }) => data.session === id,
      isCurrent,
    });
    const liveSession = new LiveSession(live, signal);
    if (liveSession.position) await liveSession.#loadLayout(liveSession.position.number);
    return liveSession;
  }

  /**
   * @param {Live<SessionView>} live
   * @param {AbortSignal} signal
   */
  constructor(live, signal) {
    this.#live = live;
    this.#signal = signal;
    onAnswer(this.path, signal, (session) => this.#takeAnswer(session));
    live.onChange = (session, before) => {
      if (session.move !== before.move) this.#forgetMove();
      if (session.board) this.layoutOf(session.board.number);
    };
  }

  get session() {
    return this.#live.value;
  }

  /** @returns {`isinglass/sessions/${string}/`} */
  get path() {
    return `isinglass/sessions/${this.session.id}/`;
  }

  /** Whether a move waits for its answer. Only the server knows what it leads to, so no other can be made till then. */
  get moving() {
    return Boolean(waitingIn(`${this.path}moves/`));
  }

  get isOwn() {
    return this.session.player === me?.username;
  }

  /** The move that ended a board, which stays in view until the player moves on. */
  get ending() {
    return this.isOwn ? unseenEnding(this.session) : null;
  }

  get position() {
    return this.ending?.ended_board ?? (this.session.phase === "playing" ? this.session.board : null);
  }

  /** @returns {import("../api/shapes.js").PuzzlePosition | null} the position, if a move can be made in it */
  get playable() {
    return this.ending ? null : this.position;
  }

  /**
   * @param {number} number
   * @returns {Layout | null} null while it is being fetched
   */
  layoutOf(number) {
    if (!this.#layouts.has(number)) this.#loadLayout(number).catch(report);
    return this.#layouts.get(number) ?? null;
  }

  /** @param {DyeChoice | undefined} choice */
  consider(choice) {
    if (choice === this.preview) return;
    this.preview = choice;
    redraw();
  }

  /** @param {PuzzleMoveRequest} move */
  play(move) {
    if (!this.playable) return;
    if (this.moving) notify({ text: "That move was not made: the one before it is still on its way." });
    else this.#send("moves/", { ...move, move: this.session.move }, "move in Isinglass");
  }

  refresh() {
    return this.#live.refresh();
  }

  moveOn() {
    noteSeen(this.session);
    this.#forgetMove();
    redraw();
  }

  async abandon() {
    await this.#send("abandon/", {}, "choice to abandon a session");
    this.moveOn();
  }

  /**
   * @param {string} route
   * @param {object} body
   * @param {string} name
   */
  #send(route, body, name) {
    noteSeen(this.session);
    return sendMove(this.path + route, { game: this.path, route, body, name, page: `/isinglass/${this.session.id}` });
  }

  /** @param {SessionView} session */
  #takeAnswer(session) {
    const before = session.move === this.session.move + 1 ? this.playable : null;
    this.#live.accept(session);
    if (before) this.#show(before, session);
  }

  #forgetMove() {
    [this.made, this.preview, this.frames, this.comparing] = [null, undefined, [], false];
  }

  /**
   * @param {Look} before
   * @param {SessionView} session
   */
  async #show(before, session) {
    if (!(this.made = session.last_move)) return;
    speak(narrationOf(this.made, session.board));
    chime(tuneOf(this.made));
    const frames = (this.frames = prefersStillness() ? [] : framesOf(before, this.made.steps));
    while (frames.length) {
      await pause(FRAME_MS);
      frames.shift();
      redraw();
    }
  }

  /** @param {number} number */
  async #loadLayout(number) {
    this.#layouts.set(number, null);
    this.#layouts.set(number, new Layout((await get(`${this.path}boards/${number}/`, { signal: this.#signal })).cells));
    redraw();
  }
}

/**
 * Grading and abandoning change a session without a move, and always forward.
 * @param {SessionView} session
 * @param {SessionView} before
 */
function isCurrent(session, before) {
  const stage = (/** @type {SessionView} */ { phase }) =>
    ["playing", "grading", "finished", "abandoned"].indexOf(phase);
  return session.move >= before.move && stage(session) >= stage(before);
}
