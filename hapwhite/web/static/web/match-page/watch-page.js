// A match as its commentator sees it.
import { Refusal } from "../api/refusal.js";
import { get } from "../api/request.js";
import { every } from "../lib/timing.js";
import { html, redraw } from "../lib/view.js";
import { LiveMatch } from "../match/live-match.js";
import { WatchedBoards } from "../match/watched-boards.js";
import { MatchPage } from "./match-page.js";

/** No public feed tells of a board's clock, so a commentator has to keep asking. */
const WATCH_EVERY_MS = 700;

/** @type {import("../lib/router.js").Opener} */
export async function watchPage({ id, signal: visiting }) {
  const role = new AbortController();
  const signal = AbortSignal.any([visiting, role.signal]);
  let hasWatched = false;

  async function read() {
    try {
      return await get(`matches/${id}/watch/`, { signal });
    } catch (error) {
      if (!(hasWatched && error instanceof Refusal && [403, 404].includes(error.status))) throw error;
      role.abort();
      redraw();
      throw signal.reason;
    }
  }

  const liveMatch = await LiveMatch.open({ id, signal }, read);
  hasWatched = true;
  every(WATCH_EVERY_MS, signal, () => liveMatch.match.phase === "solving" && liveMatch.live.refresh());
  const watched = [new WatchedBoards(), new WatchedBoards()];
  const page = new MatchPage(
    liveMatch,
    () => html`<div class="columns top">${liveMatch.seats.map((seat, side) => watched[side].view(seat))}</div>`,
  );
  return { title: () => page.title(), view: () => (role.signal.aborted ? dismissedView(id) : page.view()) };
}

/** @param {string} id */
function dismissedView(id) {
  return html`
    <section class="panel stack narrow">
      <h1 tabindex="-1" data-next-step>You no longer commentate on this match.</h1>
      <a class="button primary" href="/matches/${id}">Go to its public page</a>
    </section>
  `;
}
