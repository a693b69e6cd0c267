// A finished board, replayed turn by turn: the player's own line beside the best known one.
import { get } from "../api/request.js";
import { choiceRow } from "../lib/controls.js";
import { report } from "../lib/notices.js";
import { every, prefersStillness } from "../lib/timing.js";
import { html, nothing, redraw } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { clothView } from "./cloth.js";

/** @import { PuzzlePosition, Replay } from "../api/shapes.js" */
/** @typedef {{title: string, outcome: string | null, positions: PuzzlePosition[]}} Line its positions begin at the start */

const TURN_MS = 800;

export class Comparison {
  number = 0;
  #liveSession;
  /** @type {Line[]} */
  #lines = [];
  #turn = 0;
  #playing = false;
  #signal;

  /**
   * @param {import("./live-session.js").LiveSession} liveSession
   * @param {AbortSignal} signal
   */
  constructor(liveSession, signal) {
    this.#liveSession = liveSession;
    this.#signal = signal;
    every(TURN_MS, signal, () => this.#playing && this.#seek(this.#turn + 1, true));
  }

  /** @param {number} number */
  async show(number) {
    this.number = number;
    const { path, session } = this.#liveSession;
    /** @type {(line: string, title: string) => Promise<Line>} */
    const load = async (line, title) =>
      lineOf(await get(`${path}boards/${number}/replay/?line=${line}`, { signal: this.#signal }), title);
    const lines = await Promise.all([
      load("played", "As played"),
      ...(session.sealed ? [] : [load("best", "Best known")]),
    ]);
    if (number !== this.number) return;
    this.#lines = lines;
    this.#seek(0, !prefersStillness());
  }

  get #last() {
    return Math.max(0, ...this.#lines.map(({ positions }) => positions.length - 1));
  }

  /**
   * @param {number} turn
   * @param {boolean} playOn
   */
  #seek(turn, playOn) {
    this.#turn = Math.max(0, Math.min(turn, this.#last));
    this.#playing = playOn && this.#turn < this.#last;
    redraw();
  }

  /** @param {boolean} inContest a sealed session is otherwise a day's */
  view(inContest) {
    if (!this.#lines.length) return nothing;
    const { boards, sealed } = this.#liveSession.session;
    const labels = Object.fromEntries(boards.map(({ number }) => [number, String(number)]));
    /** @param {Event} event */
    const slide = ({ target }) => this.#seek(Number(/** @type {HTMLInputElement} */ (target).value), false);
    /** @param {string} number */
    const pick = (number) => this.show(Number(number)).catch(report);
    const toggle = () => this.#seek(this.#turn < this.#last ? this.#turn : 0, !this.#playing);
    return html`
      <section class="workbench comparison" aria-label="Replay">
        <div class="lines">${this.#lines.map((line) => this.#lineView(line))}</div>
        ${sealed ? html`<p>The best known line is shown once ${inContest ? "the contest has closed" : "the day is over"}.</p>` : nothing}
        <div class="row">
          <div class="steps" data-quick="any">
            <button class="button" aria-label="Previous turn" @click=${() => this.#seek(this.#turn - 1, false)}>
              ‹
            </button>
            <button class="button play" @click=${toggle}>${this.#playing ? "Pause" : "Play"}</button>
            <button class="button" aria-label="Next turn" @click=${() => this.#seek(this.#turn + 1, false)}>›</button>
          </div>
          <label class="scrub">
            Turn ${this.#turn}
            <input type="range" max=${this.#last} .value=${String(this.#turn)} @input=${slide} />
          </label>
          ${boards.length > 1 ? choiceRow("Board", labels, String(this.number), pick) : nothing}
        </div>
      </section>
    `;
  }

  /** @param {Line} line */
  #lineView({ title, outcome, positions }) {
    const last = positions.length - 1;
    const position = positions[Math.min(this.#turn, last)];
    const layout = this.#liveSession.layoutOf(position.number);
    return html`
      <div>
        <h2>${title} <small>${outcome === "cleared" ? `cleared in ${plural(last, "turn")}` : "botched"}</small></h2>
        ${layout ? clothView(layout, position, { origin: position.start }) : nothing}
      </div>
    `;
  }
}

/**
 * @param {Replay} replay
 * @param {string} title
 * @returns {Line}
 */
function lineOf({ opening, turns }, title) {
  const positions = [opening, ...turns.map(({ board }) => board)].filter(({ start }) => start !== null);
  return { title, positions, outcome: turns.at(-1)?.outcome ?? null };
}
