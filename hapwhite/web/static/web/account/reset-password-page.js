// A forgotten password: asking for the mail, and the page that its link leads to.
import { get, post } from "../api/request.js";
import { field, formProblem, submitting } from "../lib/controls.js";
import { notify } from "../lib/notices.js";
import { navigate } from "../lib/router.js";
import { html } from "../lib/view.js";
import { me, resetPassword } from "./account.js";
import { keepFirstView, maySwitch } from "./leaving.js";

const BY_LINK = "An organizer, or whoever runs this server, can give you a sign-in link.";

/** @type {import("../lib/router.js").Opener} */
export async function resetPasswordPage({ signal }) {
  const code = location.hash.slice(1);
  const title = code ? "Choose a new password" : "Forgot your password?";
  const content = code ? newPasswordForm(code) : askingForm((await get("password-resets/", { signal })).offered);
  return {
    title: () => title,
    view: () =>
      html`<div class="panel stack narrow">
        <h1>${title}</h1>
        ${content()}
      </div>`,
  };
}

/** @param {boolean} offered whether this server sends mail */
function askingForm(offered) {
  let answer = offered ? "" : "This server sends no e-mail.";
  const ask = submitting(async (fields) => {
    await post("password-resets/", { address: fields.address }, { token: "" });
    answer = "If an account has confirmed that address, a link is on its way. It works for an hour.";
  });
  const form = html`
    <form class="stack" @submit=${ask}>
      ${field("E-mail address", { name: "address", type: "email", autocomplete: "email" })} ${formProblem}
      <button class="button primary">Mail me a link</button>
    </form>
  `;
  return () =>
    html`${answer ? html`<p role="status">${answer}</p>` : form}
      <p class="quiet">${BY_LINK}</p>`;
}

/** @param {string} code */
function newPasswordForm(code) {
  const save = submitting(async ({ password }) => {
    if (!(await maySwitch())) return;
    await resetPassword({ code, password });
    notify({ text: `Saved. You are signed in as ${me?.username}, and your other devices are signed out.` });
    await navigate("/", { replace: true });
  });
  return () => html`
    <form class="stack" @submit=${save}>
      ${field("New password", { name: "password", type: "password", autocomplete: "new-password" })} ${keepFirstView()}
      ${formProblem}
      <button class="button primary">Save password</button>
      <a href="/reset-password">Ask for a new link</a>
    </form>
  `;
}
