// In a match that has an organizer: asking for a review, and reading the rulings.
import { LiveList } from "../api/live-list.js";
import { formProblem, submitting } from "../lib/controls.js";
import { notify, report } from "../lib/notices.js";
import { html, nothing, redraw } from "../lib/view.js";
import { dateOf } from "../lib/words.js";

/** @import { ReviewView, RulingView } from "../api/shapes.js" */

/** @type {Record<string, string>} */
const HOLDS = {
  review: "A player has asked for a review. The deadline and the tiles wait for an organizer’s ruling.",
  match_paused: "An organizer has paused this match’s deadline.",
  event_paused: "The tournament is paused, and so is this match’s deadline.",
  relay_away: "The chat bot is away, so the deadline waits for it.",
  out_of_reach: "The chat bot cannot reach a player in private, so the deadline waits.",
};

/**
 * Its place is below the board, which must never jump under a player's finger.
 * @param {import("../api/shapes.js").MatchView} match
 */
export function holdsView({ held, result }) {
  const holds = result
    ? []
    : held.map((hold) => html`<p class="hold">${HOLDS[hold]} An open board’s clock runs on.</p>`);
  return html`<div class="hold-list" role="status">${holds}</div>`;
}

export class Disputes {
  #liveMatch;
  /** @type {LiveList<ReviewView> | undefined} */
  #reviews;
  /** @type {LiveList<RulingView> | undefined} */
  #rulings;

  /**
   * The log is read in the background: a running board must not wait for it.
   * @param {import("./live-match.js").LiveMatch} liveMatch
   */
  constructor(liveMatch) {
    this.#liveMatch = liveMatch;
    if (liveMatch.match.can_review) this.#load(liveMatch.signal).catch(report);
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    const { id } = this.#liveMatch.match;
    /** @param {import("../api/shapes.js").FeedEvent} feedEvent */
    const concerns = ({ type, data }) => data.match === id && ["review_requested", "ruling"].includes(type);
    this.#reviews = await LiveList.load(`matches/${id}/reviews/?limit=100`, { signal, concerns });
    this.#rulings = await LiveList.load(`matches/${id}/rulings/?limit=100`, { signal, concerns });
    this.#rulings.live.onChange = ({ rows }, before) => {
      if (rows.length > before.rows.length) notify({ text: `Ruling: ${rows[rows.length - 1].summary}` });
    };
    redraw();
  }

  view() {
    const reviews = this.#reviews?.rows ?? [];
    const log = [...reviews, ...(this.#rulings?.rows ?? [])].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
    const { you, can_review } = this.#liveMatch.match;
    const mayAsk = can_review && you && !reviews.some(({ player, open }) => open && player === you);
    if (!log.length && !mayAsk) return nothing;
    return html`
      <section class="panel stack disputes" aria-label="Reviews and rulings">
        ${
          log.length
            ? html`<h2>Reviews and rulings</h2>
                <ol class="stack">
                  ${log.map((entry) => this.#entryView(entry))}
                </ol>`
            : nothing
        }
        ${mayAsk ? this.#formView() : nothing}
      </section>
    `;
  }

  /** @param {ReviewView | RulingView} entry */
  #entryView(entry) {
    const isRuling = "summary" in entry;
    return html`
      <li class=${isRuling ? "ruling" : ""}>
        <b>${isRuling ? entry.summary : `${this.#liveMatch.name(entry.player)} asked for a review.`}</b>
        ${entry.reason ? html`<q>${entry.reason}</q>` : nothing}
        ${isRuling ? entry.not_undone.map((line) => html`<span>${line}</span>`) : nothing}
        <small class="quiet">${isRuling ? `${entry.by}, ` : ""}${dateOf(entry.at)}</small>
      </li>
    `;
  }

  #formView() {
    const ask = submitting(async ({ reason }) => {
      await this.#liveMatch.move("reviews", { reason });
      await this.#reviews?.live.refresh();
    });
    return html`
      <details>
        <summary>Something went wrong? Ask for a review</summary>
        <form class="stack" @submit=${ask}>
          <label class="field">
            <span>Tell the organizer what happened, and on which board</span>
            <textarea name="reason" rows="3" required></textarea>
          </label>
          ${formProblem}
          <button class="button">Send to the organizer</button>
        </form>
      </details>
    `;
  }
}
