// One match as this visitor has it: the live view, who sits where, and the way to move.
import { follow } from "../api/feed.js";
import { Live } from "../api/live.js";
import { spreadNews } from "../api/news.js";
import { onAnswer, sendMove, waitingIn } from "../api/outbox.js";
import { get } from "../api/request.js";
import { dealOf } from "../api/stale-moves.js";
import { redraw } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { latestOf } from "./board-strip.js";

/** @import { Visit } from "../lib/router.js" */
/** @import { Action } from "../api/derived.js" */
/** @import { FeedEvent, MatchView, SeatView } from "../api/shapes.js" */

/** @type {Record<string, string>} */
const MOVE_NAMES = {
  accept: "acceptance of an invitation",
  decline: "no to an invitation",
  cancel: "cancellation of an invitation",
  ready: "word that you are ready",
  proceed: "choice to proceed",
  bids: "sealed bids",
  concede: "concession",
  reviews: "request for a review",
};

export class LiveMatch {
  /** @type {import("../api/derived.js").EventSummary | undefined} */
  tournament;

  /**
   * @param {Visit} visit
   * @param {() => Promise<MatchView>} [read]
   */
  static async open({ id, signal }, read = () => get(`matches/${id}/`, { signal })) {
    /** @type {Live<MatchView>} */
    const live = await Live.load(read, {
      signal,
      concerns: ({ data }) => data.match === id,
      isCurrent,
    });
    const { you, last_event: after } = live.value;
    // A player's own feed tells of all but their own moves, which another device of theirs may make.
    /** @param {FeedEvent} news */
    const isOwnAndUnseen = (news) =>
      news.id > live.value.last_event && "player" in news.data && news.data.player === you;
    /** @param {FeedEvent[]} feedEvents */
    const catchUp = (feedEvents) => feedEvents.some(isOwnAndUnseen) && live.refresh();
    follow(`matches/${id}/events/`, { after, signal }, you ? catchUp : spreadNews);
    const liveMatch = new LiveMatch(live, signal);
    // Play does not wait for this, and loses only a link without it.
    if (live.value.can_review) liveMatch.#findTournament().catch(() => {});
    return liveMatch;
  }

  /**
   * @param {Live<MatchView>} live
   * @param {AbortSignal} signal aborts when the visitor leaves the page
   */
  constructor(live, signal) {
    this.live = live;
    this.signal = signal;
    onAnswer(this.path, signal, (match) => live.accept(match));
  }

  async #findTournament() {
    [this.tournament] = (await get(`tournaments/?match=${this.match.id}`, { signal: this.signal })).results;
    redraw();
  }

  get match() {
    return this.live.value;
  }

  /** @returns {`matches/${string}/`} */
  get path() {
    return `matches/${this.match.id}/`;
  }

  /** @returns {SeatView[]} the visitor's own first */
  get seats() {
    const { players, you } = this.match;
    return players.toSorted((a, b) => Number(b.username === you) - Number(a.username === you));
  }

  get mine() {
    return this.match.players.find(({ username }) => username === this.match.you);
  }

  /** @param {Action} action */
  allows(action) {
    return this.match.actions.includes(action);
  }

  /**
   * @param {string | null} username
   * @returns {string} "You" for the visitor
   */
  name(username) {
    const seat = this.match.players.find((player) => player.username === username);
    return !seat ? (username ?? "") : seat === this.mine ? "You" : nameOf(seat);
  }

  /**
   * @param {string} route under the match's own
   * @param {object} [body]
   * @param {{name?: string, slot?: string}} [options] as the outbox takes them
   */
  move(route, body = {}, { name = MOVE_NAMES[route], slot = route } = {}) {
    const latest = latestOf(this.mine?.boards ?? []);
    const board = latest && { number: latest.number, deal: dealOf(latest) };
    const page = `/matches/${this.match.id}`;
    const other = this.seats.find((seat) => seat !== this.mine);
    const named = other ? `${name} in the match against ${nameOf(other)}` : name;
    return sendMove(this.path + slot, { game: this.path, route: `${route}/`, body, page, name: named, board });
  }

  /** @param {string} slot */
  waitingIn(slot) {
    return waitingIn(this.path + slot);
  }
}

/**
 * @param {MatchView} match
 * @param {MatchView} before
 */
function isCurrent(match, before) {
  return match.you === before.you ? match.revision >= before.revision : Boolean(match.you);
}
