// On the home page: today's boards with their streaks, and the way to a sprint.
import { me } from "../account/account.js";
import { Live } from "../api/live.js";
import { get } from "../api/request.js";
import { clockUntil } from "../lib/clock.js";
import { pressing } from "../lib/controls.js";
import { html } from "../lib/view.js";
import { attemptView } from "./attempt.js";
import { loadDay } from "./days.js";
import { startSprint } from "./start.js";

/** @import { Daily, SprintHead } from "../api/shapes.js" */

export class HomeEntry {
  #today;
  #unfinished;

  /** @param {AbortSignal} signal */
  static async load(signal) {
    const unfinished = async () => (me ? (await get("sprints/?phase=solving", { signal })).results : []);
    return new HomeEntry(
      ...(await Promise.all([loadDay(null, signal), Live.load(unfinished, { signal, concerns: () => false })])),
    );
  }

  /**
   * @param {Live<Daily>} today
   * @param {Live<SprintHead[]>} unfinished
   */
  constructor(today, unfinished) {
    this.#today = today;
    this.#unfinished = unfinished;
  }

  view() {
    const today = this.#today.value;
    return html`
      <section class="panel stack">
        <header class="row spread">
          <h2>Every day</h2>
          <p class="quiet">New boards in ${clockUntil(today.next_at)} · <a href="/daily">Today’s ranks</a></p>
        </header>
        <div class="columns training-cards">
          ${today.games.map((attempt) => attemptView(attempt, today))} ${this.#sprintView()}
        </div>
      </section>
    `;
  }

  #sprintView() {
    const unfinished = this.#unfinished.value.find(({ daily }) => !daily);
    return html`
      <div class="training-card">
        <h3>Training</h3>
        <p class="quiet">Race your own best, and learn which haps you miss.</p>
        <div class="row fill">
          ${
            unfinished
              ? html`<a class="button" href="/sprints/${unfinished.id}">Finish your sprint</a>`
              : html`<button class="button" @click=${pressing(() => startSprint())}>Start a sprint</button>`
          }
          <a class="button" href="/sprints">Your progress</a>
        </div>
      </div>
    `;
  }
}
