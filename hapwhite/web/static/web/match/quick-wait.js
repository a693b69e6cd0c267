// A quick match that waits for its second player. The wait lasts for as long as a tab shows it.
import { follow } from "../api/feed.js";
import { spreadNews } from "../api/news.js";
import { nullIfRefused } from "../api/refusal.js";
import { API, newIdempotencyKey, post } from "../api/request.js";
import { currentToken } from "../api/token.js";
import { pressing } from "../lib/controls.js";
import { report } from "../lib/notices.js";
import { navigate } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { html } from "../lib/view.js";
import { termsView } from "./invitation-terms.js";
import { findOpponent, playTheHouse } from "./start.js";

/** @import { LiveMatch } from "./live-match.js" */

const CLOSED_WAIT = "closed-wait";
const WAITING_TABS = "waiting-tabs";
const THIS_TAB = newIdempotencyKey();

/** @param {LiveMatch} liveMatch */
export function attendQuickWait(liveMatch) {
  const { match, signal } = liveMatch;
  if (!match.you || match.players.length > 1) return;
  if (recall(CLOSED_WAIT, "") === match.id) return void resume(liveMatch).catch(report);
  if (!isWaiting(liveMatch)) return;

  // To follow the match's own feed is the sign of life.
  const waited = new AbortController();
  follow(
    `${liveMatch.path}events/`,
    { after: match.last_event, signal: AbortSignal.any([signal, waited.signal]) },
    (feedEvents) => {
      if (feedEvents.some(({ type }) => type === "started" || type === "cancelled")) waited.abort();
      spreadNews(feedEvents);
    },
  );
  const enter = () => noteTab(match.id, true);
  const leave = () => noteTab(match.id, false) === 0 && withdraw(liveMatch);
  enter();
  addEventListener("pageshow", enter, { signal });
  signal.addEventListener("abort", () => location.pathname.includes(match.id) || leave());
  addEventListener("pagehide", () => leave() && remember(CLOSED_WAIT, match.id), { signal });
}

/**
 * A tab that crashes stays counted. The wait then lapses by itself.
 * @param {string} wait its match's id
 * @param {boolean} showsIt
 * @returns {number} how many of this browser's tabs now show that wait
 */
function noteTab(wait, showsIt) {
  const known = recall(WAITING_TABS, { wait, tabs: /** @type {string[]} */ ([]) });
  if (known.wait !== wait && !showsIt) return 0;
  const others = known.wait === wait ? known.tabs.filter((tab) => tab !== THIS_TAB) : [];
  const tabs = showsIt ? [...others, THIS_TAB] : others;
  remember(WAITING_TABS, tabs.length ? { wait, tabs } : null);
  return tabs.length;
}

/** @param {LiveMatch} liveMatch */
function isWaiting(liveMatch) {
  return liveMatch.allows("cancel");
}

/**
 * Tried once, by a request that outlives the page. If it is lost, the wait lapses by itself.
 * @param {LiveMatch} liveMatch
 * @returns {boolean} whether there was a wait to end
 */
function withdraw(liveMatch) {
  if (!isWaiting(liveMatch)) return false;
  const headers = { Authorization: `Bearer ${currentToken()}` };
  fetch(`${API}${liveMatch.path}cancel/`, { method: "POST", headers, credentials: "omit", keepalive: true }).then(
    () => spreadNews(null),
    () => {},
  );
  return true;
}

/**
 * A page cannot tell a reload from leaving, so it ended the wait. That request may still be on its way.
 * @param {LiveMatch} liveMatch
 */
async function resume(liveMatch) {
  remember(CLOSED_WAIT, null);
  if (isWaiting(liveMatch)) await stopWaiting(liveMatch);
  if (!liveMatch.signal.aborted) await findOpponent(liveMatch.match, { replace: true });
}

/**
 * @param {LiveMatch} liveMatch
 * @returns {Promise<boolean>} false if an opponent came first
 */
async function stopWaiting({ path, live }) {
  const cancelled = await post(`${path}cancel/`).catch(nullIfRefused(409));
  if (cancelled) live.accept(cancelled);
  else await live.refresh();
  return Boolean(cancelled);
}

/** @param {LiveMatch} liveMatch */
export function quickWaitView(liveMatch) {
  const { match } = liveMatch;
  if (!match.you) {
    return html`
      <section class="panel stack narrow">
        <h2>${liveMatch.name(match.invited_by)} is looking for an opponent</h2>
        <p>Quick pairing chooses by rating, so you may meet someone else.</p>
        <button class="button large primary" @click=${pressing(findOpponent)}>Find an opponent</button>
      </section>
    `;
  }
  /** @param {() => unknown} next */
  const instead = (next) => pressing(async () => (await stopWaiting(liveMatch)) && next());
  return html`
    <section class="panel stack narrow">
      <h2>Looking for an opponent</h2>
      <p class="waiting" role="status">The match starts as soon as someone else asks for one.</p>
      <p>Keep this page open: leaving it ends the wait.</p>
      <button class="button large primary" @click=${instead(playTheHouse)}>Play the house instead</button>
      <button class="button" @click=${instead(() => navigate("/"))}>Stop looking</button>
      ${termsView(match)}
    </section>
  `;
}
