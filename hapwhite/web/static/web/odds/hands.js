// Hands to practice with, and the way to begin.
import { get } from "../api/request.js";
import { recall } from "../lib/storage.js";
import { startMatch } from "../match/start.js";
import { TILES } from "../match/tiles-and-cards.js";

export const HAND_SIZE = 8;

const EVEN_SUM = 68;
// How far from a half a close hand's chance may be.
const CLOSE = 0.1;

export function houseSkill() {
  return recall("skill", "perfect");
}

/** @param {number[]} tiles */
export function practice(tiles) {
  return startMatch({ opponent: "house", tiles, options: { house_skill: houseSkill() } });
}

/** @param {number[]} tiles */
export function inviteToHand(tiles) {
  return startMatch({ opponent: null, tiles, public: false });
}

/**
 * @param {number[]} tiles
 * @returns {Promise<number>}
 */
export async function chanceOf(tiles) {
  return (await get(`odds/?tiles=${tiles}`)).chance;
}

/** Only the server knows which hands are close. Asking about those with a middling sum saves most of the questions. */
export async function closeHand() {
  for (;;) {
    const tiles = TILES.filter(() => Math.random() < 0.5);
    const isLikely = tiles.length === HAND_SIZE && Math.abs(tiles.reduce((a, b) => a + b) - EVEN_SUM) <= 2;
    if (isLikely && Math.abs((await chanceOf(tiles)) - 0.5) <= CLOSE) return tiles;
  }
}

/**
 * @param {import("../api/shapes.js").MatchView} match
 * @param {import("../api/shapes.js").SeatView} seat
 * @returns {number[]} spent or not
 */
export function awardedTiles({ rounds }, seat) {
  const spent = rounds.flatMap(({ cards }) => cards.map(({ tiles }) => tiles[seat.username]));
  return [...new Set([...(seat.tiles ?? []), ...spent])];
}
