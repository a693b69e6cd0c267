// The score, as its formula filled in.
import { html, nothing } from "../lib/view.js";
import { signed } from "../lib/words.js";

/** @import { SessionView } from "../api/shapes.js" */

export const BOARD_COUNT = 5;
const BOTCHED_TURNS = -2;
const GRADES = "Skilled starts at 40, and expert at 80.";

/** @param {SessionView} session */
export function scoreView(session) {
  const { only_board } = session;
  const numbers = only_board ? [only_board] : Array.from({ length: BOARD_COUNT }, (_, index) => index + 1);
  const turns = numbers.map((number) => turnsOn(session, number));
  return html`
    <div class="formula">
      <p>
        <span>4 × (${turns.map((each, index) => html`${index ? " + " : ""}${each}`)})</span>
        <small>turns left on ${only_board ? "the" : "each"} board</small>
      </p>
      <p>
        <span>+ 2 × (<b>${session.bonuses}</b> − <b>${session.randomizations}</b>)</span>
        <small>bonuses, less Randomizes</small>
      </p>
      <p>
        <span>+ <b>${session.clear_bonuses}</b></span> <small>times that you doubled your area</small>
      </p>
      <p class="total">
        <span>= <b>${signed(session.score ?? session.score_so_far)}</b></span>
        ${only_board ? nothing : html`<small>${GRADES}</small>`}
      </p>
    </div>
  `;
}

/**
 * @param {SessionView} session
 * @param {number} number
 */
function turnsOn({ boards }, number) {
  const board = boards.find((each) => each.number === number);
  if (!board?.outcome) return html`<i>?</i>`;
  return board.outcome === "cleared"
    ? html`<b>${board.turns_left}</b>`
    : html`<b class="bad">${signed(BOTCHED_TURNS)}</b>`;
}
