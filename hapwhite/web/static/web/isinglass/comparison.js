// A finished board, replayed turn by turn: the player's own line beside another, with the costly turns marked.
import { choiceRow } from "../lib/controls.js";
import { report } from "../lib/notices.js";
import { every, prefersStillness } from "../lib/timing.js";
import { html, nothing, redraw } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { analysisView } from "./analysis-view.js";
import { clothView } from "./cloth.js";
import { originalName } from "./retry.js";
import { Study } from "./study.js";

/** @import { Line } from "./lines.js" */

const TURN_MS = 800;

export class Comparison {
  number = 0;
  #liveSession;
  /** @type {Study | undefined} */
  #study;
  /** @type {"original" | "best"} */
  #beside = "original";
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
    every(
      TURN_MS,
      signal,
      () => this.#playing && this.#seek(this.#turn + 1, !this.#study?.mistakeAfter(this.#turn + 1)),
    );
  }

  /** @param {number} number */
  async show(number) {
    this.number = number;
    const study = await Study.load(this.#liveSession.session, number, this.#signal);
    if (number !== this.number) return;
    this.#study = study;
    this.#seek(0, !prefersStillness());
  }

  get #other() {
    return this.#study?.[this.#beside] ?? this.#study?.best;
  }

  get #last() {
    return Math.max(this.#study?.played.looks.length ?? 1, this.#other?.looks.length ?? 1) - 1;
  }

  /**
   * @param {number} turn
   * @param {boolean} [playOn]
   */
  #seek(turn, playOn = false) {
    this.#turn = Math.max(0, Math.min(turn, this.#last));
    this.#playing = playOn && this.#turn < this.#last;
    redraw();
  }

  /** @param {boolean} inContest a sealed session is otherwise a day's */
  view(inContest) {
    const [study, other, { session }] = [this.#study, this.#other, this.#liveSession];
    if (!study) return nothing;
    const otherTitle = other === study.original ? originalName(session) : "Best known";
    const whileSealed = html`<p>
      The best known line and the analysis are shown once ${inContest ? "the contest has closed" : "the day is over"}.
    </p>`;
    return html`
      <section class="workbench comparison" aria-label="Replay">
        <div class="lines">
          ${this.#lineView("As played", study.played, this.#adviceOn(study))}
          ${other ? this.#lineView(otherTitle, other) : nothing}
        </div>
        <div class="row">${this.#controlsView(study)}</div>
        ${session.sealed ? whileSealed : analysisView(session.id, study, this.#turn, (turn) => this.#seek(turn))}
        ${this.#choicesView(study)}
      </section>
    `;
  }

  /** @param {Study} study */
  #adviceOn(study) {
    const [better, start] = [study.mistakeAfter(this.#turn)?.line[0], study.analysis?.start];
    return {
      lit: better?.gains,
      starts: this.#turn === 0 && start?.loss && "cell" in start.best ? [start.best.cell] : [],
    };
  }

  /** @param {Study} study */
  #controlsView({ analysis }) {
    /** @param {Event} event */
    const slide = ({ target }) => this.#seek(Number(/** @type {HTMLInputElement} */ (target).value));
    const toggle = () => this.#seek(this.#turn < this.#last ? this.#turn : 0, !this.#playing);
    const costly = analysis?.turns.filter(({ loss }) => loss) ?? [];
    return html`
      <div class="steps" data-quick="any">
        <button class="button" aria-label="Previous turn" @click=${() => this.#seek(this.#turn - 1)}>‹</button>
        <button class="button play" @click=${toggle}>${this.#playing ? "Pause" : "Play"}</button>
        <button class="button" aria-label="Next turn" @click=${() => this.#seek(this.#turn + 1)}>›</button>
      </div>
      <label class="scrub">
        Turn ${this.#turn}
        <input type="range" max=${this.#last} .value=${String(this.#turn)} @input=${slide} />
        <span class="costly-marks"
          >${costly.map(({ turn }) => html`<i .style=${`left: ${(100 * (turn - 1)) / this.#last}%`}></i>`)}</span
        >
      </label>
    `;
  }

  /** @param {Study} study */
  #choicesView({ original }) {
    const { session } = this.#liveSession;
    if (!original && session.boards.length < 2) return nothing;
    const boards = Object.fromEntries(session.boards.map(({ number }) => [number, String(number)]));
    const lines = { original: originalName(session), best: "Best known" };
    return html`
      <div class="row">
        ${session.boards.length > 1 ? choiceRow("Board", boards, String(this.number), (number) => this.show(Number(number)).catch(report)) : nothing}
        ${original ? choiceRow("Beside it", lines, this.#beside, (line) => (this.#beside = line)) : nothing}
      </div>
    `;
  }

  /**
   * @param {string} title
   * @param {Line} line
   * @param {Parameters<typeof clothView>[2]} [advice]
   */
  #lineView(title, { start, ending, looks }, advice) {
    const last = looks.length - 1;
    const layout = this.#study && this.#liveSession.layoutOf(this.#study.number);
    return html`
      <div>
        <h2>
          <bdi>${title}</bdi> <small>${ending === "cleared" ? `cleared in ${plural(last, "turn")}` : ending}</small>
        </h2>
        ${layout ? clothView(layout, looks[Math.min(this.#turn, last)], { origin: start, ...advice }) : nothing}
      </div>
    `;
  }
}
