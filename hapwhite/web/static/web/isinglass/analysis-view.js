// The analysis of a board in words: what it cost in all, and what was better at the turn in view.
import { pressing } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { playAgain } from "./start.js";
import { colorIcon } from "./symbols.js";

/** @import { BoardAnalysis, JudgedTurn } from "../api/shapes.js" */
/** @import { Study } from "./study.js" */

/**
 * @param {string} sessionId
 * @param {Study} study
 * @param {number} played how many turns the replay has shown
 * @param {(played: number) => void} seek
 */
export function analysisView(sessionId, study, played, seek) {
  const { analysis, number } = study;
  const mistake = study.mistakeAfter(played);
  const turn = played + 1;
  const canPlayOn = mistake || (played > 0 && turn < study.played.looks.length);
  return html`
    <section class="analysis-of-turns stack" aria-label="Analysis">
      <p>${analysis ? summaryOf(analysis) : study.problem || "Analyzing each turn…"}</p>
      ${analysis ? costlyTurnsView(analysis, turn, seek) : nothing}
      <div aria-live="polite">${mistake ? mistakeView(mistake, study.dyed[played]) : nothing}</div>
      <div class="row fill">
        <button
          class="button"
          ?disabled=${!canPlayOn}
          @click=${pressing(() => playAgain(sessionId, { board: number, turn }))}
        >
          Play on from ${canPlayOn ? `turn ${turn}` : "here"}
        </button>
        <button class="button" @click=${pressing(() => playAgain(sessionId, { board: number }))}>
          Play this board again
        </button>
      </div>
    </section>
  `;
}

/** @param {BoardAnalysis} analysis */
function summaryOf({ start, turns, turns_short }) {
  const lost = turns.reduce((sum, { loss }) => sum + loss, 0);
  return [
    lost
      ? `The moves gave away ${plural(lost, "turn")}, against the best known lines.`
      : "No better move is known for any turn.",
    start?.loss ? `The start gave away ${plural(start.loss, "turn")}: a better one is ringed at turn 0.` : "",
    turns_short ? `The board still needed ${plural(turns_short, "turn")}.` : "",
    "Luck is left out.",
  ].join(" ");
}

/**
 * @param {JudgedTurn} mistake
 * @param {string[]} dyed
 */
function mistakeView({ turn, loss, line }, dyed) {
  const [{ colors }] = line;
  return html`
    <p>
      <b>Turn ${turn}, which is next, gave away ${plural(loss, "turn")}.</b> It was ${nameOfDye(dyed)}. Better was
      <span class="better">${colorIcon(colors)} ${nameOfDye(colors)}</span>, lit on the board: its best known line
      clears the rest in ${plural(line.length, "turn")}.
    </p>
  `;
}

/**
 * @param {BoardAnalysis} analysis
 * @param {number} next the turn that the replay stands before
 * @param {(played: number) => void} seek
 */
function costlyTurnsView({ turns }, next, seek) {
  const costly = turns.filter(({ loss }) => loss);
  if (!costly.length) return nothing;
  return html`
    <div class="costly-turns" role="group" aria-label="Costly turns" data-quick="any">
      <span aria-hidden="true">Costly turns</span>
      ${costly.map(
        ({ turn, loss }) => html`
          <button
            class="button"
            aria-label="Turn ${turn} gave away ${plural(loss, "turn")}"
            aria-current=${turn === next}
            @click=${() => seek(turn - 1)}
          >
            ${turn}<small>−${loss}</small>
          </button>
        `,
      )}
    </div>
  `;
}

/** @param {string[]} colors none for Randomize */
function nameOfDye(colors) {
  return colors.length > 1 ? `the ${colors.join(" and ")} dual` : (colors[0] ?? "Randomize");
}
