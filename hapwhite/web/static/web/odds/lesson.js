// Why bids must be mixed, shown on the smallest position that needs it.
import { html, redraw } from "../lib/view.js";
import { tileView } from "../match/tiles-and-cards.js";
import { oddsBar } from "../match/odds.js";

export class MixingLesson {
  /** How often, in a hundred, the learner puts the high tile on the high card. */
  #habit = 100;

  view() {
    const habit = this.#habit;
    return html`
      <section class="panel stack lesson-in-mixing">
        <h2>Why bids must be mixed</h2>
        <p>
          Two cards are left, the 6 and the 5, and you need both. You hold ${tileView(4)} ${tileView(2)}, and your rival
          ${tileView(3)} ${tileView(1)}. You win only if your 4 lands on the same card as their 3.
        </p>
        <label class="field">
          <span>You put your 4 on the 6-point card ${habit}% of the time</span>
          <input type="range" min="0" max="100" step="10" .value=${String(habit)} @input=${this.#slide} />
        </label>
        <div class="stack" aria-live="polite">
          ${oddsBar(["You", "A rival who knows your habit"], Math.min(habit, 100 - habit) / 100)}
          <p>${moral(habit)}</p>
        </div>
      </section>
    `;
  }

  /** @param {Event} event */
  #slide = (event) => {
    this.#habit = Number(/** @type {HTMLInputElement} */ (event.target).value);
    redraw();
  };
}

/** @param {number} habit */
function moral(habit) {
  if (habit === 50)
    return "A perfect mix. Knowing it is no help to your rival. You still lose half the time, and that is no mistake.";
  const [usual, other] = habit > 50 ? [6, 5] : [5, 6];
  return `They expect your 4 on the ${usual}-point card, so they put their 3 on the ${other}-point card. Find the habit that they cannot use.`;
}
