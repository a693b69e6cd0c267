// What a player can do with their own data: change the name that is shown, take it all along, or delete it.
import { fetchFile } from "../api/files.js";
import { confirmed } from "../lib/confirm.js";
import { field, formProblem, pressing, submitting } from "../lib/controls.js";
import { notify } from "../lib/notices.js";
import { navigate } from "../lib/router.js";
import { html, nothing } from "../lib/view.js";
import { profileAddress } from "./player-link.js";
import { deleteAccount, setDisplayName } from "./account.js";

/** @import { Me } from "../api/shapes.js" */

const WHAT_GOES =
  "You concede your matches, and leave your events. Your name, e-mail address, devices and webhooks are removed. " +
  "Your opponents keep their results, against “Deleted player”. The words of rulings stay as they were written.";

/** @param {Me} player */
export function profileView(player) {
  const shown = player.display_name === player.username ? "" : player.display_name;
  return html`
    <form class="panel stack" aria-labelledby="profile" @submit=${submitting(rename)}>
      <h2 id="profile">Your profile</h2>
      <a class="button" href=${profileAddress(player.username)}>See your rating and results</a>
      <label class="field">
        <span>Name that others see</span>
        <input
          name="display_name"
          value=${shown}
          placeholder=${player.username}
          maxlength="80"
          autocomplete="nickname"
        />
      </label>
      ${formProblem}
      <button class="button">Save name</button>
    </form>
  `;
}

/** @param {Me} player */
export function ownDataView(player) {
  const download = () => fetchFile("me/export/", `hapwhite-${player.username}.json`);
  const proof = { name: "password", type: "password", autocomplete: "current-password" };
  return html`
    <section class="panel stack" aria-labelledby="own-data">
      <h2 id="own-data">Your data</h2>
      <button class="button" @click=${pressing(download)}>Download all your games</button>
      <details>
        <summary>Delete your account</summary>
        <form class="stack" @submit=${submitting(leaveForGood)}>
          <p class="quiet">${WHAT_GOES}</p>
          ${player.has_password ? field("Confirm with your password", proof) : nothing} ${formProblem}
          <button class="button">Delete my account</button>
        </form>
      </details>
    </section>
  `;
}

/** @param {Record<string, string>} fields */
async function rename({ display_name }) {
  const name = await setDisplayName(display_name);
  notify({ text: `Others now see you as ${name}.` });
}

/** @param {Record<string, string>} fields */
async function leaveForGood({ password }) {
  const body = `${WHAT_GOES} This cannot be undone.`;
  if (!(await confirmed({ title: "Delete your account?", body, yes: "Delete" }))) return;
  await deleteAccount(password);
  await navigate("/");
  notify({ text: "Your account is deleted." });
}
