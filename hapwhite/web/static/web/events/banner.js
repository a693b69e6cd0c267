// The head of an event's page, with whatever its visitor can do next.
import { me } from "../account/account.js";
import { signInAddress } from "../account/sign-in-page.js";
import { pressing } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { isFull, isOngoing, termsOf } from "./summary.js";

/** @import { LiveEvent } from "./live-event.js" */
/** @typedef {Pick<LiveEvent<import("../api/derived.js").EventView, never>, "view" | "isEntered" | "enter" | "withdraw">} AnyEvent */

/**
 * @param {AnyEvent} event
 * @param {object} parts
 * @param {unknown} parts.status
 * @param {boolean} parts.takesEntries
 * @param {unknown} parts.action for an entrant
 */
export function bannerView(event, { status, takesEntries, action }) {
  const { name, description, signup, season } = event.view;
  return html`
    <header class="banner ${"format" in event.view ? "duel" : "puzzle"}">
      <div>
        <p>${termsOf(event.view)}${season ? html` · <a href="/seasons/${season}">Season’s table</a>` : nothing}</p>
        <h1 class="display">${name}</h1>
        <p class="status" aria-live="polite">${status}</p>
      </div>
      ${event.isEntered ? action : signup && takesEntries ? signUpView(event) : nothing}
    </header>
    ${description ? html`<p class="panel description" dir="auto">${description}</p>` : nothing}
  `;
}

/** @param {AnyEvent} event */
function signUpView(event) {
  if (!me) return html`<a class="button large primary" href=${signInAddress()}>Sign in to enter</a>`;
  const label = isFull(event.view) ? "Join the waiting list" : "Enter";
  return html`<button class="button large primary" @click=${pressing(() => event.enter())}>${label}</button>`;
}

/** @param {AnyEvent} event */
export function withdrawView(event) {
  if (!event.isEntered || !isOngoing(event.view)) return nothing;
  return html`<button class="button subtle" @click=${pressing(() => event.withdraw())}>Withdraw</button>`;
}
