import { LiveList } from "../api/live-list.js";
import { waitingMoves } from "../api/outbox.js";
import { confirmed } from "../lib/confirm.js";
import { field, formProblem, pressing, submitting } from "../lib/controls.js";
import { notify } from "../lib/notices.js";
import { navigate } from "../lib/router.js";
import { html, nothing } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { me, setPassword, signOut } from "./account.js";
import { blocksView } from "./blocks.js";
import { devicesView } from "./devices.js";
import { GUEST_NOTE } from "./guest-note.js";
import { lossByLeaving } from "./leaving.js";
import { ownDataView, profileView } from "./own-data.js";
import { signInPage } from "./sign-in-page.js";

/** @import { Me } from "../api/shapes.js" */

/** @type {import("../lib/router.js").Opener} */
export async function accountPage(visit) {
  if (!me) return signInPage(visit);
  const options = { signal: visit.signal, concerns: () => false };
  const [devices, blocks] = await Promise.all([
    LiveList.load("tokens/", options),
    LiveList.load("me/blocks/", options),
  ]);
  return { title: () => "Your account", view: () => (me ? accountView(me, devices, blocks) : nothing) };
}

/**
 * @param {Me} player
 * @param {import("./devices.js").Devices} devices
 * @param {import("./blocks.js").Blocks} blocks
 */
function accountView(player, devices, blocks) {
  return html`
    <div class="stack narrow">
      <h1>${nameOf(player)}</h1>
      ${profileView(player)}
      <section class="panel stack" aria-labelledby="notices">
        <h2 id="notices">Never miss your turn</h2>
        <a class="button" href="/notices">Choose your notices</a>
      </section>
      ${player.managed ? nothing : passwordForm(player)} ${devicesView(devices)} ${blocksView(blocks)}
      ${ownDataView(player)}
      <div class="row">
        ${player.guest ? html`<a class="button" href="/sign-in">I already have an account</a>` : nothing}
        <button class="button" @click=${pressing(leave)}>Sign out</button>
      </div>
    </div>
  `;
}

/** @param {Me} player */
function passwordForm(player) {
  return html`
    <form class="panel stack" @submit=${submitting(save)}>
      ${player.guest ? guestFields : passwordFields(player)} ${formProblem}
      <button class="button primary">${player.guest ? "Create account" : "Save password"}</button>
    </form>
  `;
}

const guestFields = html`
  <h2>Keep your games</h2>
  <p class="quiet">${GUEST_NOTE} A name and a password keep your games, and get you a rating.</p>
  ${field("Username", { name: "username", autocomplete: "username" })}
  ${field("Password", { name: "password", type: "password", autocomplete: "new-password" })}
`;

/** @param {Me} player */
function passwordFields(player) {
  const old = { name: "old_password", type: "password", autocomplete: "current-password" };
  return html`
    <h2>${player.has_password ? "Change your password" : "Set a password"}</h2>
    <p class="quiet">Your username is <b>${player.username}</b>. A new password signs out your other devices.</p>
    ${player.has_password ? field("Old password", old) : nothing}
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
  const risks = [
    waitingMoves().count &&
      "A move of yours has not reached the server, and may have to wait until you sign in here again.",
    lossByLeaving(),
  ].filter(Boolean);
  if (risks.length && !(await confirmed({ title: "Sign out?", body: risks.join(" "), yes: "Sign out" }))) return;
  await signOut();
  await navigate("/");
}
