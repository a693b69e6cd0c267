// A round of bidding: tiles are put on cards, moved about, and then sealed.
import { confirmed } from "../lib/confirm.js";
import { pressing } from "../lib/controls.js";
import { notify, speak } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { BidDraft } from "./bid-draft.js";
import { statusView, waitingView } from "./deciding.js";
import { CARDS, cardView, descending, handView, tileView } from "./tiles-and-cards.js";

/** @import { BidView, MatchView, OpenRound } from "../api/shapes.js" */

export class Bidding {
  #liveMatch;
  #draft;
  /** The card that the player chose to bid on next, if any. */
  #chosen = 0;

  /** @param {import("./live-match.js").LiveMatch} liveMatch */
  constructor(liveMatch) {
    this.#liveMatch = liveMatch;
    this.#draft = new BidDraft(liveMatch);
  }

  /** @param {OpenRound} round */
  view(round) {
    const liveMatch = this.#liveMatch;
    const [near, far] = liveMatch.seats;
    const farState = liveMatch.match.waiting_for.includes(far.username) ? "is thinking" : "has bid";
    const open = this.#isOpen(round);
    const bids = round.your_bids ?? this.#unsent(round) ?? (open ? this.#draft.read(round) : []);
    const target = open ? this.#target(round, bids) : undefined;
    return html`
      <section class="panel stack felt">
        ${handView(`${liveMatch.name(far.username)} ${farState}`, far.tiles)}
        <h2>${roundName(round)} <small>${cardsToCome(liveMatch.match, round)}</small></h2>
        <div class="lots">${round.cards.map((card) => this.#lotView(round, card, bids, card === target))}</div>
        ${open ? this.#ownHandView(round, bids, target) : html`${handView(liveMatch.name(near.username), near.tiles)} ${this.#sealedView(round)}`}
      </section>
    `;
  }

  /**
   * @param {OpenRound} round
   * @returns {boolean} whether the player has put a tile down in it, here or elsewhere
   */
  hasBegun(round) {
    return Boolean(round.your_bids ?? this.#unsent(round) ?? this.#draft.read(round).length);
  }

  /** @param {OpenRound} round */
  #isOpen(round) {
    return this.#liveMatch.allows("bid") && !this.#unsent(round);
  }

  /**
   * @param {OpenRound} round
   * @returns {BidView[] | undefined} those that are sealed, but that the server has not answered yet
   */
  #unsent(round) {
    return this.#liveMatch.waitingIn(slotOf(round))?.body.bids;
  }

  /** @param {OpenRound} round */
  #sealedView(round) {
    return this.#unsent(round) ? statusView("Your bids are sealed, and on their way.") : waitingView(this.#liveMatch);
  }

  /**
   * @param {OpenRound} round
   * @param {number} card
   * @param {BidView[]} bids
   * @param {boolean} isTarget
   */
  #lotView(round, card, bids, isTarget) {
    const tile = bids.find((bid) => bid.card === card)?.tile;
    const choose = () => {
      this.#chosen = card;
      this.#draft.keep(
        round,
        bids.filter((bid) => bid.card !== card),
      );
    };
    return html`
      <button
        class="lot"
        aria-label="Card ${card}: ${tile ? `tile ${tile}` : "no tile"}"
        aria-current=${isTarget}
        ?disabled=${!this.#isOpen(round)}
        @click=${choose}
      >
        ${cardView(card)} ${tile ? tileView(tile) : html`<span class="tile empty"></span>`}
      </button>
    `;
  }

  /**
   * @param {OpenRound} round
   * @param {BidView[]} bids
   * @param {number | undefined} target
   */
  #ownHandView(round, bids, target) {
    /** @param {number} tile */
    const button = (tile) => html`
      <button
        aria-label="Tile ${tile}"
        aria-pressed=${bids.some((bid) => bid.tile === tile)}
        @click=${() => this.#toggle(round, tile)}
      >
        ${tileView(tile)}
      </button>
    `;
    return html`
      <div class="hand own" role="group" aria-label="Your tiles" tabindex="-1" data-next-step>
        <h3>${target ? `Pick your tile for the ${target}` : "Pick a card to take its tile back"}</h3>
        <div>${descending(this.#liveMatch.seats[0].tiles).map(button)}</div>
      </div>
      <button class="button large primary" ?disabled=${Boolean(target)} @click=${pressing(() => this.#seal(round))}>
        Seal your bids
      </button>
    `;
  }

  /**
   * @param {OpenRound} round
   * @param {BidView[]} bids
   */
  #target(round, bids) {
    const bare = round.cards.filter((card) => !bids.some((bid) => bid.card === card));
    return bare.includes(this.#chosen) ? this.#chosen : bare[0];
  }

  /**
   * @param {OpenRound} round
   * @param {number} tile
   */
  #toggle(round, tile) {
    const bids = this.#draft.read(round);
    const others = bids.filter((bid) => bid.tile !== tile);
    const card = this.#target(round, bids);
    if (others.length < bids.length) this.#draft.keep(round, others);
    else if (card) {
      this.#draft.keep(round, [...bids, { card, tile }]);
      speak(`Tile ${tile} on card ${card}`);
    }
  }

  /** @param {OpenRound} round */
  async #seal(round) {
    const bids = this.#draft.read(round);
    const body = html`
      <ul class="bid-list">
        ${bids.map(({ card, tile }) => html`<li>${tileView(tile)} for ${plural(card, "point")}</li>`)}
      </ul>
      <p class="quiet">Sealed bids are final.</p>
    `;
    if (!(await confirmed({ title: "Seal these bids?", body, yes: "Seal" }))) return;
    // Another tab may have sealed bids while this one was asking.
    if (this.#unsent(round)) return notify({ text: "You had sealed your bids already. Those stand.", problem: true });
    this.#draft.keep(round, []);
    this.#liveMatch.move("bids", { round: round.number, bids }, { slot: slotOf(round) });
  }
}

/** @param {OpenRound} round */
function slotOf(round) {
  return `bids:${round.number}`;
}

/** @param {{number: number, tiebreak: boolean}} round */
export function roundName({ number, tiebreak }) {
  return html`Round ${number}${tiebreak ? html` <span class="tag">tiebreak</span>` : nothing}`;
}

/**
 * @param {MatchView} match
 * @param {OpenRound} round
 */
function cardsToCome({ rounds, players }, round) {
  // Each card takes one tile, and a tiebreak gives them all back.
  const spent = CARDS.length - (players[0].tiles?.length ?? 0);
  const played = rounds.flatMap(({ cards }) => cards.map(({ card }) => card));
  const gone = played.slice(played.length - spent);
  const left = CARDS.filter((card) => !gone.includes(card) && !round.cards.includes(card));
  return left.length ? `Still to come: ${left.join(", ")}` : "The last cards";
}
