// The two games on the home page, each one click from being played.
import { isinglassTerms, LEVELS, startSession } from "../isinglass/start.js";
import { choiceRow, pressing } from "../lib/controls.js";
import { remember } from "../lib/storage.js";
import { html } from "../lib/view.js";
import { findOpponent, housePace, playTheHouse } from "../match/start.js";
import { shownBoard } from "../pieces/board.js";
import { EXAMPLE } from "../pieces/haps.js";
import { sampleCloth } from "./sample-cloth.js";

const PACES = { gentle: "Gentle", steady: "Steady", fierce: "Fierce" };
/** @type {Record<string, number>} */
const PACE_SECONDS = { gentle: 90, steady: 45, fierce: 20 };

const TILINGS = { hex: "Hexagons", square: "Squares", triangle: "Triangles" };
const OUTLINES = { hexagon: "Hexagon", rectangle: "Rectangle" };

export function gamesView() {
  return html`<div class="games">${hapAndWhite()} ${isinglass()}</div>`;
}

function hapAndWhite() {
  return html`
    <section class="game duel">
      <div class="art" aria-hidden="true">${shownBoard(EXAMPLE)}</div>
      <div class="pitch">
        <h2>Hap & White</h2>
        <p>A duel. Spot trios faster than your rival to earn tiles, then outbid them for the cards.</p>
      </div>
      <div class="stack ways">
        <div class="row fill">
          <button class="button large primary" @click=${pressing(playTheHouse)}>Play the house</button>
          <button class="button large primary" @click=${pressing(findOpponent)}>Find an opponent</button>
        </div>
        <div class="row fill">
          <a class="button" href="/practice">Try one board</a>
          <a class="button" href="/bidding">Practice bidding</a>
        </div>
        ${choiceRow("The house’s pace", PACES, housePace(), (pace) => remember("pace", pace))}
        <small class="quiet">The house takes about ${PACE_SECONDS[housePace()]} seconds a board.</small>
      </div>
    </section>
  `;
}

function isinglass() {
  const terms = isinglassTerms();
  /** @param {object} change */
  const choose = (change) => remember("isinglass", { ...terms, ...change });
  return html`
    <section class="game puzzle">
      <div class="art" aria-hidden="true">${sampleCloth()}</div>
      <div class="pitch">
        <h2>Isinglass</h2>
        <p>A puzzle for one. Dye five lengths of patchwork cloth to one color before your turns run out.</p>
      </div>
      <div class="stack ways">
        <button class="button large primary" @click=${pressing(() => startSession(terms))}>Play Isinglass</button>
        ${choiceRow("Level", LEVELS, terms.level, (level) => choose({ level }))}
        <details>
          <summary>Shape of the board</summary>
          <div class="stack">
            ${choiceRow("Cells", TILINGS, terms.tiling, (tiling) => choose({ tiling }))}
            ${choiceRow("Outline", OUTLINES, terms.outline, (outline) => choose({ outline }))}
          </div>
        </details>
      </div>
    </section>
  `;
}
