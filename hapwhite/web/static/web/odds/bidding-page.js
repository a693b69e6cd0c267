// Part 2 alone, against the house or a friend: with a close hand, or with one that the player picks.
import { choiceRow, pressing } from "../lib/controls.js";
import { report } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { html, redraw } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { TILES, tileView, WINNING_POINTS } from "../match/tiles-and-cards.js";
import { chanceOf, closeHand, HAND_SIZE, houseSkill, inviteToHand, practice } from "./hands.js";
import { MixingLesson } from "./lesson.js";
import { oddsBar } from "../match/odds.js";

const RIVALS = { house: "The house", friend: "A friend" };
const SKILLS = { casual: "Casual", perfect: "Perfect" };
/** @type {Record<string, string>} */
const SKILL_NOTES = {
  casual: "It has habits, which you can learn to beat.",
  perfect: "Nobody can do better against it than the odds say.",
};

/** @type {import("../lib/router.js").Opener} */
export function biddingPage() {
  const [picker, lesson] = [new HandPicker(), new MixingLesson()];
  return {
    title: () => "Practice bidding",
    view: () => html`
      <header class="page-head">
        <h1>Practice bidding</h1>
        <p class="quiet">
          Put a tile on each card in secret. The higher tile takes it, and ${WINNING_POINTS} points win. Afterward,
          every bid is judged.
        </p>
      </header>
      <div class="columns top">
        <section class="panel stack">
          <button class="button large primary" @click=${pressing(async () => play(await closeHand()))}>
            Play a close hand
          </button>
          ${choiceRow("Against", RIVALS, rival(), (chosen) => remember("rival", chosen))} ${rivalView()}
          ${picker.view()}
        </section>
        ${lesson.view()}
      </div>
    `,
  };
}

/** @returns {keyof RIVALS} */
function rival() {
  return recall("rival", "house");
}

/** @param {number[]} tiles */
function play(tiles) {
  return rival() === "friend" ? inviteToHand(tiles) : practice(tiles);
}

function rivalView() {
  if (rival() === "friend")
    return html`<small class="quiet">You get a link to send. Your friend sees both hands before accepting.</small>`;
  return html`
    ${choiceRow("The house’s bidding", SKILLS, houseSkill(), (skill) => remember("skill", skill))}
    <small class="quiet">${SKILL_NOTES[houseSkill()]}</small>
  `;
}

class HandPicker {
  /** @type {number[]} */
  #tiles = [];
  /** @type {number | null} */
  #chance = null;

  view() {
    const tiles = this.#tiles;
    /** @param {number} tile */
    const button = (tile) => html`
      <button
        aria-label="Tile ${tile}"
        aria-pressed=${tiles.includes(tile)}
        @click=${() => this.#toggle(tile).catch(report)}
      >
        ${tileView(tile)}
      </button>
    `;
    return html`
      <h2>Or pick your ${HAND_SIZE} tiles</h2>
      <div class="tile-picker" role="group" aria-label="Your tiles">${TILES.map(button)}</div>
      <div class="picked-odds" role="status">${this.#oddsView()}</div>
      <button class="button large" ?disabled=${tiles.length !== HAND_SIZE} @click=${pressing(() => play(tiles))}>
        Play this hand
      </button>
    `;
  }

  #oddsView() {
    const lacking = HAND_SIZE - this.#tiles.length;
    if (lacking > 0) return `Pick ${plural(lacking, "more tile")}. The other side gets the rest.`;
    if (lacking < 0) return `Put ${plural(-lacking, "tile")} back.`;
    return this.#chance === null ? "" : oddsBar(["You", RIVALS[rival()]], this.#chance);
  }

  /** @param {number} tile */
  async #toggle(tile) {
    const tiles = this.#tiles.includes(tile) ? this.#tiles.filter((each) => each !== tile) : [...this.#tiles, tile];
    [this.#tiles, this.#chance] = [tiles, null];
    redraw();
    if (tiles.length !== HAND_SIZE) return;
    const chance = await chanceOf(tiles);
    if (this.#tiles === tiles) this.#chance = chance;
    redraw();
  }
}
