// What surrounds every page.
import { me } from "../account/account.js";
import { signInAddress } from "../account/sign-in-page.js";
import { refusedMovesView } from "../api/refused-moves.js";
import { forgetSignOut, wasSignedOut } from "../api/token.js";
import { questionView } from "../lib/confirm.js";
import { noticeView, withNotices } from "../lib/notices.js";
import { page } from "../lib/router.js";
import { html, keyed, nothing, redraw } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { piecePatterns } from "../pieces/piece.js";
import { waitingElsewhere } from "./inbox.js";
import { preferencesView } from "./preferences.js";
import { troubleView } from "./trouble.js";

const LOGO = new URL("../icon.svg", import.meta.url).href;

export function shellView() {
  document.title = [page?.title(), "Hapwhite"].filter(Boolean).join(" · ");
  return html`
    ${troubleView()}
    <header class="masthead">
      <a class="brand" href="/"><img src=${LOGO} alt="" width="30" height="30" /><span>Hapwhite</span></a>
      <nav aria-label="Site">
        ${navLink("/", html`Play${waitingBadge()}`)} ${navLink("/events", "Events")}
        ${navLink("/leaderboards", "Ranks")} ${navLink("/rules", "Rules")}
      </nav>
      ${preferencesView()} ${accountLink()}
    </header>
    ${withNotices(lastingNotices(), () => html`<main tabindex="-1">${keyed(page, page?.view())}</main>`)}
    <footer class="colophon">
      <p>Hap & White was designed by ISamEI, and Isinglass by karein.</p>
      <p><a href="/api/v1/docs/">API</a> · <a href="/admin/">For organizers</a></p>
      ${preferencesView()}
    </footer>
    ${questionView()} ${piecePatterns}
  `;
}

function lastingNotices() {
  if (me) return refusedMovesView(me.username);
  if (!wasSignedOut() || /^\/(sign-in|reset-password)/.test(location.pathname)) return nothing;
  const text = "This browser has been signed out, perhaps from another device. Your games are kept.";
  return noticeView(
    { text, link: { href: signInAddress(), label: "Sign in again" } },
    () => (forgetSignOut(), redraw()),
  );
}

/**
 * @param {string} href
 * @param {unknown} label
 */
function navLink(href, label) {
  return html`<a href=${href} aria-current=${location.pathname === href ? "page" : nothing}>${label}</a>`;
}

function waitingBadge() {
  const count = waitingElsewhere().length;
  return count ? html`<span class="badge">${count}<span class="unseen"> waiting for you</span></span>` : nothing;
}

function accountLink() {
  if (!me) return html`<a class="account-link" href=${signInAddress()}>Sign in</a>`;
  return html`<a class="account-link" href="/account" aria-label="Your account: ${nameOf(me)}">${nameOf(me)}</a>`;
}
