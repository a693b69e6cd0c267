// A match, from the invitation to the result, for its players and for spectators.
import { me } from "../account/account.js";
import { signInAddress } from "../account/sign-in-page.js";
import { pressing } from "../lib/controls.js";
import { onShortcut } from "../lib/keys.js";
import { noticesHere } from "../lib/notices.js";
import { pause } from "../lib/timing.js";
import { html, nothing, redraw } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { BidDraft } from "../match/bid-draft.js";
import { Bidding } from "../match/bidding.js";
import { neverBegan } from "../match/called-off.js";
import { clockNotes } from "../match/clock-notes.js";
import { concede, decidingView, waitingView } from "../match/deciding.js";
import { Disputes, holdsView } from "../match/disputes.js";
import { attendInvitation, invitationView } from "../match/invitation.js";
import { LiveMatch } from "../match/live-match.js";
import { MatchRun } from "../match/match-run.js";
import { oddsView } from "../match/odds.js";
import { RankedTimes } from "../match/ranked-times.js";
import { readyingView } from "../match/readying.js";
import { historyView, revealView } from "../match/rounds.js";
import { scoreboardView } from "../match/scoreboard.js";
import { solvingView } from "../match/solving-view.js";
import { Solving } from "../match/solving.js";
import { soundChange } from "../match/sounds.js";
import { reportLooking } from "../notices/looking.js";
import { Analysis } from "../odds/analysis.js";
import { hapLesson } from "../pieces/reasons.js";
import { raceLinkView, streamLinkView } from "../watching/links.js";
import { Rematch } from "./rematch.js";
import { resultView } from "./result.js";

/** How long a spectator is shown a round's bids. A player moves on when they choose. */
const REVEAL_MS = 6000;

/** @type {import("../lib/router.js").Opener} */
export async function matchPage(visit) {
  const liveMatch = await LiveMatch.open(visit);
  const page = new MatchPage(liveMatch, sealedRoomView);
  reportLooking(liveMatch);
  attendInvitation(liveMatch);
  onShortcut(visit.signal, (key) => page.press(key));
  return page;
}

export class MatchPage {
  #liveMatch;
  #disputes;
  #onlookersView;
  #solving;
  #bidding;
  #rankedTimes;
  #analysis;
  #rematch;
  #draft;
  #roundsSeen;

  /**
   * @param {LiveMatch} liveMatch
   * @param {(liveMatch: LiveMatch) => unknown} onlookersView part 1, for someone who does not play in it
   */
  constructor(liveMatch, onlookersView) {
    this.#liveMatch = liveMatch;
    this.#onlookersView = onlookersView;
    this.#disputes = new Disputes(liveMatch);
    this.#solving = new Solving(new MatchRun(liveMatch));
    this.#bidding = new Bidding(liveMatch);
    this.#rankedTimes = new RankedTimes(liveMatch);
    this.#analysis = new Analysis(liveMatch);
    this.#rematch = new Rematch(liveMatch);
    this.#draft = new BidDraft(liveMatch);
    this.#roundsSeen = this.#draft.roundsSeen();
    liveMatch.live.onChange = (match, before) => {
      this.#roundsSeen = Math.min(this.#roundsSeen, match.rounds.length); // An organizer can order a replay.
      if (!match.you && match.rounds.length > before.rounds.length) this.#endRevealLater(match.rounds.length);
      soundChange(match, before);
    };
  }

  title() {
    const { match, seats } = this.#liveMatch;
    const myMove = match.you && match.waiting_for.includes(match.you);
    return `${myMove ? "Your move · " : ""}${seats.map(nameOf).join(" v ")}`;
  }

  /** @param {string} key */
  press(key) {
    const { phase, not_ready } = this.#liveMatch.match;
    return phase === "solving" && !not_ready.length && this.#solving.press(key);
  }

  view() {
    const liveMatch = this.#liveMatch;
    const { match, seats } = liveMatch;
    return html`
      ${scoreboardView({ match, seats, revealing: Boolean(this.#roundToReveal()) })} ${signInView(liveMatch)}
      ${this.#phaseView()} ${holdsView(liveMatch.match)} ${this.#disputes.view()}
      <div class="row match-foot">
        ${streamLinkView(liveMatch.match)}
        ${
          liveMatch.allows("concede")
            ? html`<a class="button subtle" href="/notices">Tell me of my turn</a>
                <button class="button subtle" @click=${pressing(() => concede(liveMatch))}>Concede</button>`
            : nothing
        }
      </div>
    `;
  }

  #phaseView() {
    const liveMatch = this.#liveMatch;
    const { phase } = liveMatch.match;
    if (phase === "invited" || neverBegan(liveMatch.match)) return invitationView(liveMatch);
    if (liveMatch.match.not_ready.length) return readyingView(liveMatch);
    const partOne = phase === "solving" || phase === "ranking";
    if (liveMatch.mine && (partOne || (this.#solving.lingering && phase === "deciding")))
      return [clockNotes(liveMatch.match), solvingView(this.#solving)];
    if (partOne) return this.#onlookersView(liveMatch);
    return html`
      <div class="table even">
        <div class="stack">${this.#partTwoView()} ${noticesHere()}</div>
        <div class="stack">
          ${this.#oddsView()} ${historyView(liveMatch)} ${raceLinkView(liveMatch.match)} ${this.#rankedTimes.view()}
        </div>
      </div>
    `;
  }

  /** @param {number} number */
  async #endRevealLater(number) {
    await pause(REVEAL_MS, this.#liveMatch.signal);
    if (this.#liveMatch.match.rounds.length === number) this.#roundsSeen = number;
    redraw();
  }

  #roundToReveal() {
    const { round, rounds } = this.#liveMatch.match;
    if (round && this.#bidding.hasBegun(round)) this.#roundsSeen = rounds.length;
    return rounds.slice(this.#roundsSeen).at(-1);
  }

  #leaveReveal() {
    this.#roundsSeen = this.#liveMatch.match.rounds.length;
    this.#draft.noteRevealSeen();
  }

  #partTwoView() {
    const liveMatch = this.#liveMatch;
    const { phase, round } = liveMatch.match;
    const unseen = this.#roundToReveal();
    if (unseen) return revealView(liveMatch, unseen, () => this.#leaveReveal());
    if (round) return this.#bidding.view(round);
    if (phase === "deciding") return decidingView(liveMatch);
    return [resultView(liveMatch, this.#rematch), noticesHere(), this.#analysis.view()];
  }

  #oddsView() {
    const liveMatch = this.#liveMatch;
    return liveMatch.match.round ? html`<section class="panel stack">${oddsView(liveMatch)}</section>` : nothing;
  }
}

/**
 * A mail's link is often opened in a browser that its player has never used.
 * @param {LiveMatch} liveMatch
 */
function signInView({ match: { you, ended_at, players } }) {
  if (you || ended_at || players.length < 2 || (me && !me.guest)) return nothing;
  return html`<p class="quiet">Is this your match? <a href=${signInAddress()}>Sign in to play it</a>.</p>`;
}

/** @param {LiveMatch} liveMatch */
function sealedRoomView(liveMatch) {
  const { id, can_review } = liveMatch.match;
  const mayCommentate = me?.organizer && can_review;
  return html`
    <section class="panel stack narrow">
      <h2>The players are solving their boards</h2>
      <p>Boards, calls and times stay secret until both are done. They will appear here by themselves.</p>
      ${waitingView(liveMatch)}
      ${mayCommentate ? html`<a class="button" href="/matches/${id}/watch">Open the commentator’s view</a>` : nothing}
      ${hapLesson}
    </section>
  `;
}
