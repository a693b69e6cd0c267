import { me } from "../account/account.js";
import { signInAddress } from "../account/sign-in-page.js";
import { explain } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";

/**
 * @param {unknown} error what kept a page from opening, or null if there is no such page
 * @returns {import("../lib/router.js").Page}
 */
export function problemPage(error) {
  const leftAlready = error instanceof DOMException && error.name === "AbortError";
  const reason = error && !leftAlready ? explain(error) : "There is no page at this address.";
  return {
    title: () => "Nothing to show",
    view: () => html`
      <section class="panel stack narrow">
        <h1>Nothing to show</h1>
        <p>${reason}</p>
        <p class="quiet">If this is a private game, it opens only for the players who are in it.</p>
        <div class="row">
          <a class="button primary" href="/">Go to the games</a>
          ${me && !me.guest ? nothing : html`<a class="button" href=${signInAddress()}>Sign in</a>`}
        </div>
      </section>
    `,
  };
}
