// Looking through a player's finished matches, by opponent, result and date.
import { LiveList } from "../api/live-list.js";
import { choiceRow, formProblem, moreButton, submitting } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { RESULTS, resultsView } from "./tally.js";

/** @import { MatchSummary } from "../api/shapes.js" */

const LAST_DAY = "2999-12-31";

export class MatchSearch {
  #username;
  #signal;
  #result = "";
  /** @type {LiveList<MatchSummary> | undefined} */
  #found;

  /**
   * @param {string} username
   * @param {AbortSignal} signal
   */
  constructor(username, signal) {
    this.#username = username;
    this.#signal = signal;
  }

  view() {
    /** @type {Record<string, string>} */
    const results = { "": "Any", ...RESULTS };
    return html`
      <section class="panel stack" aria-labelledby="search">
        <h2 id="search">Find a match</h2>
        <form class="stack" @submit=${submitting((fields) => this.#search(fields))}>
          <label class="field">
            <span>Opponent’s username</span>
            <input name="opponent" autocomplete="off" autocapitalize="none" spellcheck="false" />
          </label>
          ${choiceRow("Result", results, this.#result, (chosen) => (this.#result = chosen))}
          <div class="days">
            <label class="field"><span>From</span> <input name="since" type="date" max=${LAST_DAY} /></label>
            <label class="field"><span>To</span> <input name="until" type="date" max=${LAST_DAY} /></label>
          </div>
          ${formProblem}
          <button class="button">Find</button>
        </form>
        <div class="stack" aria-live="polite">${this.#found ? this.#foundView(this.#found) : nothing}</div>
      </section>
    `;
  }

  /** @param {Record<string, string>} fields */
  async #search({ opponent, since, until }) {
    const days = { ended_since: midnight(since, 0), ended_before: midnight(until, 1) };
    const filters = { opponent: opponent.trim(), result: this.#result, order: "ended", ...days };
    const query = new URLSearchParams({ player: this.#username, phase: "finished", ...filters });
    this.#found = await LiveList.load(`matches/?${query}`, { signal: this.#signal, concerns: () => false });
  }

  /** @param {LiveList<MatchSummary>} found */
  #foundView(found) {
    if (!found.rows.length) return html`<p class="quiet">No finished match fits.</p>`;
    return html`${resultsView(found.rows.map((match) => this.#resultOf(match)))} ${moreButton(found)}`;
  }

  /**
   * @param {MatchSummary} match
   * @returns {Parameters<typeof resultsView>[0][number]}
   */
  #resultOf({ id, created_at, ended_at, players: [first, second], result }) {
    const winner = result?.winner;
    return {
      match: id,
      ended_at: ended_at ?? created_at,
      opponent: first.username === this.#username ? second : first,
      result: !winner ? "no_winner" : winner === this.#username ? "won" : "lost",
      rating: null,
    };
  }
}

/**
 * @param {string} day as a date field gives it, or blank
 * @param {number} daysLater
 * @returns {string} when that day begins where the reader is
 */
function midnight(day, daysLater) {
  if (!day) return "";
  const moment = new Date(`${day}T00:00`);
  moment.setDate(moment.getDate() + daysLater);
  return moment.toISOString();
}
