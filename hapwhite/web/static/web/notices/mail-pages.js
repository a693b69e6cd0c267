// The pages that a mail's links lead to. Each waits for a press, as mail scanners open every link.
import { post } from "../api/request.js";
import { formProblem, submitting } from "../lib/controls.js";
import { html } from "../lib/view.js";

/** @import { Opener } from "../lib/router.js" */

export const confirmEmailPage = linkPage("Confirm your address", "email/confirm/", ({ username, notices }) =>
  notices
    ? `This address now gets notices for ${username}.`
    : `This address is confirmed for ${username}, but its notices are switched off.`,
);

export const unsubscribePage = linkPage(
  "Unsubscribe",
  "email/unsubscribe/",
  ({ username }) => `No more notices for ${username} will be mailed to you.`,
);

/**
 * @param {string} title
 * @param {"email/confirm/" | "email/unsubscribe/"} route
 * @param {(account: import("../api/shapes.js").MailedAccount) => string} outcome
 * @returns {Opener}
 */
function linkPage(title, route, outcome) {
  return () => {
    const code = location.hash.slice(1) || "none";
    let done = "";
    const submit = submitting(async () => (done = outcome(await post(route, { code }, { token: "" }))));
    const view = () => html`
      <form class="panel stack narrow" @submit=${submit}>
        <h1>${title}</h1>
        ${formProblem}
        ${
          done
            ? html`<p role="status">${done}</p>
                <a class="button" href="/notices">Your notices</a>`
            : html`<button class="button primary">${title}</button>`
        }
      </form>
    `;
    return { title: () => title, view };
  };
}
