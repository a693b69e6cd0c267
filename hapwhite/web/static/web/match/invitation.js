// A match that waits for its second player.
import { ensurePlayer } from "../account/account.js";
import { block } from "../account/blocks.js";
import { nullIfRefused } from "../api/refusal.js";
import { get } from "../api/request.js";
import { pressing } from "../lib/controls.js";
import { notify, report } from "../lib/notices.js";
import { reopen } from "../lib/router.js";
import { every } from "../lib/timing.js";
import { html, nothing } from "../lib/view.js";
import { calledOffView, isForRightNow, neverBegan } from "./called-off.js";
import { termsView } from "./invitation-terms.js";
import { attendQuickWait, quickWaitView } from "./quick-wait.js";
import { handView, TILES } from "./tiles-and-cards.js";

/** @import { LiveMatch } from "./live-match.js" */

const RECHECK_MS = 5000;

/** @param {LiveMatch} liveMatch */
export function attendInvitation(liveMatch) {
  const { match, path, signal } = liveMatch;
  if (match.quick) return attendQuickWait(liveMatch);
  if (match.public || match.you) return;
  // Once someone else accepts a private link, its feed tells this reader nothing more.
  const recheck = async () => (await get(path, { signal }).catch(nullIfRefused(404))) ?? reopen();
  every(RECHECK_MS, signal, () => liveMatch.match.phase === "invited" && recheck().catch(report));
}

/** @param {LiveMatch} liveMatch */
export function invitationView(liveMatch) {
  const { match } = liveMatch;
  if (neverBegan(match)) return calledOffView(liveMatch);
  if (match.quick) return quickWaitView(liveMatch);
  return html`
    <section class="panel stack narrow">
      ${match.invited_by === match.you ? sentView(liveMatch) : receivedView(liveMatch)} ${termsView(match)}
    </section>
  `;
}

/** @param {LiveMatch} liveMatch */
function sentView(liveMatch) {
  const invitee = liveMatch.seats[1];
  const toAnyone = liveMatch.match.public ? "You are listed in the lobby" : "Send this link to a friend";
  return html`
    <h2>${invitee ? `You have invited ${liveMatch.name(invitee.username)}` : toAnyone}</h2>
    <div class="row link">
      <input readonly aria-label="Invitation link" .value=${location.origin + location.pathname} />
      <button class="button primary" @click=${pressing(copyLink)}>Copy</button>
    </div>
    ${
      /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)
        ? html`<p class="quiet">
            This address works on this computer only. A private window makes a good second player.
          </p>`
        : nothing
    }
    ${liveMatch.match.practice ? handsView(liveMatch) : nothing}
    <p class="waiting" role="status">The match starts as soon as they accept.</p>
    ${isForRightNow(liveMatch.match.options) ? html`<p>Keep this page open: the invitation lapses if you leave it.</p>` : nothing}
    <button class="button" @click=${pressing(() => liveMatch.move("cancel"))}>Cancel the invitation</button>
  `;
}

/** @param {LiveMatch} liveMatch */
function receivedView(liveMatch) {
  const inviter = liveMatch.name(liveMatch.match.invited_by);
  const { practice, invited_by } = liveMatch.match;
  if (!liveMatch.mine && liveMatch.seats.length > 1) return html`<h2>${inviter} is waiting for an answer</h2>`;
  return html`
    <h2>${inviter} invites you to ${practice ? "play a hand" : "a match"}</h2>
    ${inviter === invited_by ? nothing : html`<p class="quiet">Their username is <bdi>${invited_by}</bdi>.</p>`}
    ${
      practice
        ? html`<p>There are no boards: you go straight to bidding for cards, with these tiles.</p>
            ${handsView(liveMatch)}`
        : html`<p>
            Race through eight boards to earn tiles, then outbid each other for cards. The rules are taught as you go.
          </p>`
    }
    <div class="row fill">
      ${
        liveMatch.allows("decline")
          ? html`<button class="button large" @click=${pressing(() => liveMatch.move("decline"))}>Decline</button>`
          : nothing
      }
      <button class="button large primary" @click=${pressing(() => accept(liveMatch))}>Accept</button>
    </div>
    ${
      liveMatch.allows("decline")
        ? html`<button class="button subtle" @click=${pressing(() => block(liveMatch.seats[1]))}>
            Block ${inviter}
          </button>`
        : nothing
    }
  `;
}

/** @param {LiveMatch} liveMatch */
function handsView(liveMatch) {
  const [inviter, invitee] = liveMatch.match.players;
  const rest = TILES.filter((tile) => !inviter.tiles?.includes(tile));
  const other = invitee ? liveMatch.name(invitee.username) : liveMatch.mine ? "Whoever accepts" : "You";
  return [handView(liveMatch.name(inviter.username), inviter.tiles), handView(other, rest)];
}

/** @param {LiveMatch} liveMatch */
async function accept(liveMatch) {
  await ensurePlayer();
  await liveMatch.move("accept");
  await reopen();
}

/** Plain-http addresses have no clipboard interface, only the old command. */
async function copyLink() {
  const input = /** @type {HTMLInputElement} */ (document.querySelector(".link input"));
  input.select();
  const copied = await navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  notify({ text: copied || document.execCommand("copy") ? "Link copied." : "The link is selected, ready to copy." });
}
