// A match as its commentator sees it.
import { html } from "../lib/view.js";
import { LiveMatch } from "../match/live-match.js";
import { WatchedBoards } from "../match/watched-boards.js";
import { MatchPage } from "./match-page.js";

/** @type {import("../lib/router.js").Opener} */
export async function watchPage(visit) {
  const liveMatch = await LiveMatch.watch(visit);
  const watched = [new WatchedBoards(), new WatchedBoards()];
  const partOneView = () => html`
    <div class="columns top">${liveMatch.seats.map((seat, side) => watched[side].view(seat))}</div>
    <p class="quiet match-foot">This page gives away the answers. Keep it from the players until both are done.</p>
  `;
  return new MatchPage(liveMatch, partOneView);
}
