// The things that part 2 is played with.
import { html } from "../lib/view.js";

export const WINNING_POINTS = 18;
export const CARDS = [1, 2, 3, 4, 5, 6, 7, 8];
export const TILES = Array.from({ length: 16 }, (_, index) => 16 - index);

/**
 * Odd tiles are white and even ones black, as in the game that this part is named after.
 * @param {number} tile
 */
export function tileView(tile) {
  return html`<span class="tile ${tile % 2 ? "white" : "black"}"><span class="unseen">tile </span>${tile}</span>`;
}

/** @param {number} card */
export function cardView(card) {
  return html`
    <span class="card">
      <b>${card}</b><small>${card === 1 ? "point" : "points"}</small>
      <span class="pips">${Array.from({ length: card }, () => html`<i></i>`)}</span>
    </span>
  `;
}

/** @param {number[] | null} tiles */
export function descending(tiles) {
  return (tiles ?? []).toSorted((a, b) => b - a);
}

/**
 * @param {string} owner
 * @param {number[] | null} tiles
 */
export function handView(owner, tiles) {
  return html`
    <div class="hand">
      <h3>${owner}</h3>
      <div>${descending(tiles).map(tileView)}</div>
    </div>
  `;
}
