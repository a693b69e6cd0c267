import { confirmed } from "../lib/confirm.js";
import { field, formProblem, pressing, submitting } from "../lib/controls.js";
import { notify } from "../lib/notices.js";
import { navigate } from "../lib/router.js";
import { html, nothing } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { me, setPassword, signOut } from "./account.js";
import { signInPage } from "./sign-in-page.js";

/** @import { Me } from "./account.js" */

/** @type {import("../lib/router.js").Opener} */
export function accountPage(visit) {
  if (!me) return signInPage(visit);
  return { title: () => "Your account", view: () => (me ? accountView(me) : nothing) };
}

/** @param {Me} player */
function accountView(player) {
  return html`
    <div class="stack narrow">
      <h1>${nameOf(player)}</h1>
      <form class="panel stack" @submit=${submitting(save)}>
        ${player.guest ? guestFields : passwordFields(player)} ${formProblem}
        <button class="button primary">${player.guest ? "Create account" : "Save password"}</button>
      </form>
      <div class="row">
        ${player.guest ? html`<a class="button" href="/sign-in">I already have an account</a>` : nothing}
        <button class="button" @click=${pressing(leave)}>Sign out</button>
      </div>
    </div>
  `;
}

const guestFields = html`
  <h2>Keep your games</h2>
  <p class="quiet">You are a guest, known to this browser alone. An account keeps your games and gets a rating.</p>
  ${field("Username", { name: "username", autocomplete: "username" })}
  ${field("Password", { name: "password", type: "password", autocomplete: "new-password" })}
`;

/** @param {Me} player */
function passwordFields(player) {
  const old = { name: "old_password", type: "password", autocomplete: "current-password" };
  return html`
    <h2>${player.needs_old_password ? "Change your password" : "Set a password"}</h2>
    <p class="quiet">Your username is <b>${player.username}</b>. A new password signs out your other devices.</p>
    ${player.needs_old_password ? field("Old password", old) : nothing}
    ${field("New password", { name: "password", type: "password", autocomplete: "new-password" })}
  `;
}

/** @param {Record<string, string>} fields */
async function save({ username, password, old_password }) {
  await setPassword({ password, username: username?.trim(), old_password });
  notify({ text: "Saved. You can now sign in with this password on any device." });
  await navigate("/");
}

async function leave() {
  const question = { title: "Sign out?", body: "A guest has no password to come back with.", yes: "Sign out" };
  if (me?.guest && !(await confirmed(question))) return;
  await signOut();
  await navigate("/");
}
