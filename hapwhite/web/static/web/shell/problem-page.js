import { me } from "../account/account.js";
import { signInAddress } from "../account/sign-in-page.js";
import { Refusal } from "../api/refusal.js";
import { explain } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";
import { nameOf } from "../lib/words.js";

/**
 * @param {unknown} error what kept a page from opening, or null if there is no such page
 * @returns {import("../lib/router.js").Page}
 */
export function problemPage(error) {
  const mayBeTheirs = error instanceof Refusal && [401, 403, 404].includes(error.status);
  const [title, reason] = whatHappened(error, mayBeTheirs);
  return {
    title: () => title,
    view: () => html`
      <section class="panel stack narrow">
        <h1>${title}</h1>
        <p>${reason}</p>
        ${mayBeTheirs ? html`<p class="quiet">${whoseView()}</p>` : nothing}
        <div class="row">
          ${mayBeTheirs ? html`<a class="button ${me ? "" : "primary"}" href=${signInAddress()}>Sign in</a>` : nothing}
          <a class="button ${mayBeTheirs && !me ? "" : "primary"}" href="/">Go to the games</a>
        </div>
      </section>
    `,
  };
}

/**
 * @param {unknown} error
 * @param {boolean} mayBeTheirs
 */
function whatHappened(error, mayBeTheirs) {
  const leftAlready = error instanceof DOMException && error.name === "AbortError";
  if (!error || leftAlready) return ["Nothing to show", "There is no page at this address."];
  if (error instanceof Refusal && error.code === "link_taken") return ["This invitation is taken", error.message];
  if (mayBeTheirs && !me)
    return ["Nothing to show", "You are not signed in here, and this page is either private or does not exist."];
  return ["Nothing to show", explain(error)];
}

function whoseView() {
  if (!me) return "If it is yours, sign in, and you will come back here.";
  return `This browser plays as ${nameOf(me)}. If this is a private game of another account of yours, sign in to that.`;
}
