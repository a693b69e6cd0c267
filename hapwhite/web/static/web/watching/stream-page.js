// A match with nothing around it and nothing to press, to be put on a stream.
import { follow } from "../api/feed.js";
import { Live } from "../api/live.js";
import { spreadNews } from "../api/news.js";
import { get } from "../api/request.js";
import { html } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { hasRace } from "./links.js";
import { streamView } from "./stream-view.js";

/** @import { MatchView, RaceBoard } from "../api/shapes.js" */
/** @typedef {{match: MatchView, boards: RaceBoard[]}} Scene `boards` is empty until the tiles are awarded */

/** @type {import("../lib/router.js").Opener} */
export async function streamPage({ id, signal }) {
  const live = await Live.load(() => readScene(id, signal), { signal });
  follow(`matches/${id}/events/`, { after: live.value.match.last_event, signal }, spreadNews);
  return {
    title: () => `On stream: ${live.value.match.players.map(nameOf).join(" v ")}`,
    view: () => html`<div class="stream">${streamView(live.value)}</div>`,
  };
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Scene>}
 */
async function readScene(id, signal) {
  const match = withoutSecrets(await get(`matches/${id}/`, { signal }));
  return { match, boards: hasRace(match) ? (await get(`matches/${id}/race/`, { signal })).boards : [] };
}

/**
 * A player may stream their own match, and their opponent may be watching.
 * @param {MatchView} match
 * @returns {MatchView}
 */
function withoutSecrets(match) {
  const players = match.players.map((seat) => ({ ...seat, boards: null }));
  const round = match.round && { ...match.round, your_bids: null };
  return { ...match, players, round, you: null, seed: null, actions: [] };
}
