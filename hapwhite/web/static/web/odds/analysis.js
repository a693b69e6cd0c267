// The analysis of a match that is over: how the odds moved, and why.
import { get } from "../api/request.js";
import { explain } from "../lib/notices.js";
import { html, nothing, redraw } from "../lib/view.js";
import { percent } from "../match/odds.js";
import { graphView } from "./graph.js";
import { inPoints, judgedRoundView } from "./judged-bids.js";

/** @import { MatchAnalysis } from "../api/shapes.js" */
/** @import { LiveMatch } from "../match/live-match.js" */

export class Analysis {
  #liveMatch;
  /** The revision of the match that was last asked about: an organizer can have it played again. */
  #asked = -1;
  /** @type {MatchAnalysis | string} or what to say in its place */
  #answer = "";

  /** @param {LiveMatch} liveMatch */
  constructor(liveMatch) {
    this.#liveMatch = liveMatch;
  }

  view() {
    const { odds, why_no_odds, rounds, revision } = this.#liveMatch.match;
    if (!odds) return why_no_odds && rounds.length ? html`<p class="panel quiet">${why_no_odds}</p>` : nothing;
    if (this.#asked !== revision) this.#ask(revision);
    if (typeof this.#answer === "string") return html`<p class="panel quiet" role="status">${this.#answer}</p>`;
    return html`${storyView(this.#liveMatch, this.#answer)} ${bidsView(this.#liveMatch, this.#answer)}`;
  }

  /** @param {number} revision */
  async #ask(revision) {
    const { path, signal } = this.#liveMatch;
    [this.#asked, this.#answer] = [revision, "Going over the bids…"];
    const answer = await get(`${path}analysis/`, { signal }).catch((error) => (signal.aborted ? "" : explain(error)));
    if (this.#asked === revision) this.#answer = answer;
    redraw();
  }
}

/**
 * @param {LiveMatch} liveMatch
 * @param {MatchAnalysis} analysis
 */
function storyView(liveMatch, { opening_odds, rounds, causes, penalties }) {
  const [near, far] = liveMatch.seats.map(({ username }) => username);
  const whose = (/** @type {string} */ name) => (name === liveMatch.match.you ? "Your" : `${liveMatch.name(name)}’s`);
  const { boards, cards, own_mistakes, opponents_mistakes, guesses } = causes[near];
  const last = rounds.at(-1)?.odds_after[near] ?? opening_odds[near];
  /** @type {[string, number, string][]} */
  const rows = [
    [
      liveMatch.match.practice ? "The hand" : "The boards",
      boards,
      "How much better the tiles were than an even split.",
    ],
    ["The order of the cards", cards, "Whether each round’s cards suited the tiles."],
    [`${whose(near)} mistakes`, own_mistakes, "What the bids risked against a perfect reply, in all rounds together."],
    [`${whose(far)} mistakes`, opponents_mistakes, "The same, for the other side."],
    ["The luck of the guess", guesses, "How the sealed bids happened to meet, as when a mistake went unpunished."],
  ];
  return html`
    <section class="panel stack">
      <h2>${whose(near)} chance of winning</h2>
      ${graphView([
        { name: "Start", chance: 0.5 },
        { name: "Tiles", chance: opening_odds[near] },
        ...rounds.map(({ number, odds_after }) => ({ name: `R${number}`, chance: odds_after[near] })),
      ])}
      ${
        liveMatch.match.result?.reason === "points"
          ? nothing
          : html`<p class="quiet">The bids did not decide this match. The graph ends where they stood.</p>`
      }
      <h3>What moved it, in percentage points</h3>
      <dl class="changes">${rows.map((row) => changeView(...row))}</dl>
      <p class="quiet">
        Together they lead from 50% to ${percent(last)}.
        ${
          rows.some(([, change]) => Math.abs(change) > 1)
            ? "A figure can pass 100, as it adds up every round, and the same chance can change hands more than once."
            : nothing
        }
      </p>
      ${
        penalties.length
          ? html`
              <h3>What each penalty cost its player</h3>
              <dl class="changes">
                ${penalties.map(({ player, board, cost }) => changeView(`${whose(player)} board ${board}`, -cost))}
              </dl>
            `
          : nothing
      }
    </section>
  `;
}

/**
 * @param {string} cause
 * @param {number} change
 * @param {string} [meaning]
 */
function changeView(cause, change, meaning) {
  const [tone, sign] = change > 0 ? ["good", "+"] : change < 0 ? ["bad", "−"] : ["quiet", ""];
  return html`<dt>${cause}${meaning ? html`<small class="quiet">${meaning}</small>` : nothing}</dt>
    <dd class=${tone}>${sign}${inPoints(Math.abs(change))}</dd>`;
}

/**
 * @param {LiveMatch} liveMatch
 * @param {MatchAnalysis} analysis
 */
function bidsView(liveMatch, { rounds }) {
  if (!rounds.length) return nothing;
  return html`
    <section class="panel stack">
      <h2>Every bid, judged</h2>
      <p class="quiet">
        Perfect play draws each bid by lot, from a mix of good ones.
        <b>A bid from a perfect mix is no mistake, even if it lost</b>: that is the luck of the guess.
        <a href="/bidding">Why mix?</a>
      </p>
      ${rounds.map((round) => judgedRoundView(liveMatch, round))}
    </section>
  `;
}
