// The tiles that a player has put on cards but not sealed. All of this browser's windows show the same ones.
import { onChangeElsewhere, recall, remember } from "../lib/storage.js";
import { redraw } from "../lib/view.js";

/** @import { BidView, OpenRound } from "../api/shapes.js" */

onChangeElsewhere("bids:", redraw);

export class BidDraft {
  #liveMatch;

  /** @param {import("./live-match.js").LiveMatch} liveMatch */
  constructor(liveMatch) {
    this.#liveMatch = liveMatch;
  }

  /**
   * @param {OpenRound} round
   * @returns {BidView[]} what is laid out so far, less any tile that a ruling has since taken away
   */
  read(round) {
    const kept = this.#kept;
    const hand = this.#liveMatch.seats[0].tiles ?? [];
    const bids = kept.round === round.number ? kept.bids : [];
    return bids.filter(({ card, tile }) => round.cards.includes(card) && hand.includes(tile));
  }

  /**
   * @param {OpenRound} round
   * @param {BidView[]} bids
   */
  keep(round, bids) {
    remember(this.#key, { round: round.number, bids });
    redraw();
  }

  /** @returns {number} how many settled rounds need no reveal: all, unless this browser bid on one and missed it */
  roundsSeen() {
    const { round } = this.#kept;
    return Math.min(this.#liveMatch.match.rounds.length, round ? round - 1 : Infinity);
  }

  noteRevealSeen() {
    if (this.#kept.round <= this.#liveMatch.match.rounds.length) remember(this.#key, null);
  }

  get #kept() {
    return recall(this.#key, { round: 0, bids: /** @type {BidView[]} */ ([]) });
  }

  /** By seat, as a guest's username changes when they take a name. */
  get #key() {
    const { id, players, you } = this.#liveMatch.match;
    return `bids:${id}:${players.findIndex(({ username }) => username === you)}`;
  }
}
