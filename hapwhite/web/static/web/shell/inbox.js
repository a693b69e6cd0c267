// The matches that wait for this player, counted in the header, and news of those that are not on the screen.
import { me } from "../account/account.js";
import { Live } from "../api/live.js";
import { onNews } from "../api/news.js";
import { get } from "../api/request.js";
import { notify, report } from "../lib/notices.js";
import { chime } from "../lib/sound.js";
import { redraw } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { listMatches } from "../match/lists.js";
import { arrival } from "../match/start.js";

/** @import { MatchSummary } from "../api/shapes.js" */

/** @type {Record<string, ((opponent: string) => string) | undefined>} */
const HEADLINES = {
  invited: (opponent) => `${opponent} invites you to a match.`,
  started: (opponent) => `Your match against ${opponent} has started.`,
};

/** @type {Live<MatchSummary[]> | undefined} */
let waiting;

export async function watchInbox() {
  const { signal } = new AbortController();
  onNews(signal, (feedEvents) => feedEvents?.forEach(announce));
  waiting = await Live.load(async () => (me ? listMatches({ waiting_for: me.username }, signal) : []), { signal });
  addEventListener("visited", () => waiting?.refresh());
  redraw();
}

/** @returns {MatchSummary[]} those other than the one on the screen */
export function waitingElsewhere() {
  return waiting?.value.filter(({ id }) => !isOnScreen(id)) ?? [];
}

/** @param {import("../api/shapes.js").FeedEvent} feedEvent */
async function announce({ type, data }) {
  await arrival();
  const match = "match" in data && String(data.match);
  const headline = HEADLINES[type];
  if (!headline || !match || isOnScreen(match)) return;
  const view = await get(`matches/${match}/`).catch(report);
  const opponent = view?.players.find(({ username }) => username !== view.you);
  if (!opponent || isOnScreen(match)) return;
  notify({ text: headline(nameOf(opponent)), link: { href: `/matches/${match}`, label: "Open it" } });
  chime("turn");
}

/** @param {string} id */
function isOnScreen(id) {
  return location.pathname.includes(id);
}
