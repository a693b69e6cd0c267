// Part 2 alone, against the house: with a close hand, or with one that the player picks.
import { choiceRow, pressing } from "../lib/controls.js";
import { report } from "../lib/notices.js";
import { remember } from "../lib/storage.js";
import { html, redraw } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { tileView, WINNING_POINTS } from "../match/tiles-and-cards.js";
import { chanceOf, closeHand, HAND_SIZE, houseSkill, practice, TILES } from "./hands.js";
import { MixingLesson } from "./lesson.js";
import { oddsBar } from "../match/odds.js";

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
          <button class="button large primary" @click=${pressing(async () => practice(await closeHand()))}>
            Play a close hand
          </button>
          ${choiceRow("The house’s bidding", SKILLS, houseSkill(), (skill) => remember("skill", skill))}
          <small class="quiet">${SKILL_NOTES[houseSkill()]}</small>
          ${picker.view()}
        </section>
        ${lesson.view()}
      </div>
    `,
  };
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
      <button class="button large" ?disabled=${tiles.length !== HAND_SIZE} @click=${pressing(() => practice(tiles))}>
        Play this hand
      </button>
    `;
  }

  #oddsView() {
    const lacking = HAND_SIZE - this.#tiles.length;
    if (lacking > 0) return `Pick ${plural(lacking, "more tile")}. The house gets the rest.`;
    if (lacking < 0) return `Put ${plural(-lacking, "tile")} back.`;
    return this.#chance === null ? "" : oddsBar(["You", "The house"], this.#chance);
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
