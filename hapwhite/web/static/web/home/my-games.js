// A player's own games: all that are unfinished, those that wait for them first, and then the rest, a page at a time.
import { me } from "../account/account.js";
import { GUEST_NOTE } from "../account/guest-note.js";
import { Live } from "../api/live.js";
import { readRows } from "../api/rows.js";
import { eventLink, isOngoing } from "../events/summary.js";
import { moreButton } from "../lib/controls.js";
import { linkListView } from "../lib/link-list.js";
import { html, nothing } from "../lib/view.js";
import { matchLink, sessionLink } from "./game-links.js";

/** @import { MatchSummary, SessionSummary } from "../api/shapes.js" */
/** @import { ListedLink } from "../lib/link-list.js" */
/** @typedef {{myMove: ListedLink[], events: ListedLink[], unfinished: ListedLink[], past: ListedLink[]}} Games */

const [PAST_AT_FIRST, PAST_PER_PRESS] = [5, 20];

export class MyGames {
  #live;
  #extent;

  /** @param {AbortSignal} signal */
  static async load(signal) {
    const extent = { past: PAST_AT_FIRST };
    // One more than is shown tells whether there are more.
    return new MyGames(await Live.load(() => readGames(extent.past + 1, signal), { signal }), extent);
  }

  /**
   * @param {Live<Games>} live
   * @param {{past: number}} extent
   */
  constructor(live, extent) {
    this.#live = live;
    this.#extent = extent;
  }

  get hasMore() {
    return this.#live.value.past.length > this.#extent.past;
  }

  readMore() {
    this.#extent.past += PAST_PER_PRESS;
    return this.#live.refresh();
  }

  view() {
    const { myMove, events, unfinished, past } = this.#live.value;
    const links = [...myMove, ...events, ...unfinished, ...past.slice(0, this.#extent.past)];
    return html`
      <section class="panel stack">
        <h2>My games</h2>
        ${linkListView(links, "Games that you start will wait for you here. You need no account.")} ${moreButton(this)}
        ${me?.guest ? html`<p class="quiet">${GUEST_NOTE} <a href="/account">Take a name to keep your games.</a></p>` : nothing}
      </section>
    `;
  }

  yourMoveView() {
    const { myMove, events } = this.#live.value;
    const [first] = [...myMove, ...events];
    if (!first) return nothing;
    const lead = myMove.length ? "Your move" : "Your event";
    return html`<a class="your-move" href=${first.href}><b>${lead}</b> <span>${first.title} · ${first.note}</span></a>`;
  }
}

/**
 * @param {number} count how many of the past games to read
 * @param {AbortSignal} signal
 * @returns {Promise<Games>}
 */
async function readGames(count, signal) {
  if (!me) return { myMove: [], events: [], unfinished: [], past: [] };
  const player = me.username;
  /** @param {MatchSummary} match */
  const isWorthListing = ({ quick, players }) => !quick || players.length > 1;
  /** @param {SessionSummary} session */
  const isOver = ({ phase }) => phase !== "playing";
  const [matches, sessions, tournaments, contests, pastMatches, pastSessions] = await Promise.all([
    readRows("matches/", { player, over: "false" }, { signal }),
    readRows("isinglass/sessions/", { phase: "playing" }, { signal }),
    readRows("tournaments/", { mine: "true" }, { signal, keep: isOngoing }),
    readRows("isinglass/contests/", { mine: "true" }, { signal, keep: isOngoing }),
    readRows("matches/", { player, order: "ended" }, { signal, count, keep: isWorthListing }),
    readRows("isinglass/sessions/", {}, { signal, count, keep: isOver }),
  ]);
  const underWay = matches.map(matchLink);
  const past = [...pastMatches.map(matchLink), ...pastSessions.map(sessionLink)];
  return {
    myMove: underWay.filter(({ urgent }) => urgent),
    events: [...tournaments, ...contests].map(eventLink),
    unfinished: [...sessions.map(sessionLink), ...underWay.filter(({ urgent }) => !urgent)],
    past: past.sort((a, b) => b.at - a.at).slice(0, count),
  };
}
