// The page of a sign-in link. A link works once, and previews and mail scanners open every link, so it waits for a press.
import { post } from "../api/request.js";
import { field, formProblem, pressing, submitting } from "../lib/controls.js";
import { notify } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { me, setPassword, signIn } from "./account.js";
import { keepFirstView, maySwitch } from "./leaving.js";
import { moveOn } from "./onward.js";

/** @import { LinkPreview, Me } from "../api/shapes.js" */

/**
 * @param {string} link
 * @returns {Promise<import("../lib/router.js").Page>}
 */
export async function linkPage(link) {
  const preview = await post("sign-in-links/look/", { link }, { token: "" });
  // People go back to the message with their link to find the event again.
  if (preview.used && me?.username === preview.player.username) await moveOn();
  let taken = false;
  const take = async () => {
    if (!(await maySwitch())) return;
    await signIn({ link });
    history.replaceState(null, "", location.pathname + location.search);
    if (me?.managed) await moveOn();
    else taken = true;
  };
  const view = () => (preview.used ? usedView(preview) : taken && me ? offerView(me) : askingView(preview, take));
  return { title: () => "Sign in", view };
}

/**
 * @param {LinkPreview} preview
 * @param {() => Promise<void>} take
 */
function askingView({ player, removes_password }, take) {
  return html`
    <form class="panel stack narrow" @submit=${submitting(take)}>
      <h1>Are you ${nameOf(player)}?</h1>
      <p>This link works once, so use it on the device that you will play on. If it is not yours, pass it on unused.</p>
      ${removes_password ? html`<p>It removes the account’s password, and you can then choose a new one.</p>` : nothing}
      ${me?.has_password ? html`<p>This browser is now signed in as ${nameOf(me)}.</p>` : keepFirstView()}
      ${formProblem}
      <button class="button primary">Sign in as ${nameOf(player)}</button>
    </form>
  `;
}

/** @param {Me} player */
function offerView(player) {
  const save = submitting(async ({ password }) => {
    await setPassword({ password });
    notify({ text: `Saved. You can now sign in as ${player.username} on any device.` });
    await moveOn();
  });
  return html`
    <form class="panel stack narrow" @submit=${save}>
      <h1>You are in, ${nameOf(player)}</h1>
      <p>A password lets you play on a second device, and come back if this one forgets you.</p>
      <label class="field">
        <span>Your username</span>
        <input value=${player.username} autocomplete="username" readonly />
      </label>
      ${field("Choose a password", { name: "password", type: "password", autocomplete: "new-password" })} ${formProblem}
      <button class="button primary">Save password</button>
      <button class="button" type="button" @click=${pressing(moveOn)}>Not now</button>
    </form>
  `;
}

/** @param {LinkPreview} preview */
function usedView({ player }) {
  return html`
    <div class="panel stack narrow">
      <h1>This link has been used</h1>
      <p>Someone has signed in as ${nameOf(player)} since it was made, and a link works only once.</p>
      <p>If that was you, go on in that browser. There you can set a password, which works on any device.</p>
      <p>If it was not, ask whoever sent the link for a new one. That signs everyone else out.</p>
      <a class="button" href="/sign-in${location.search}">Sign in with a password</a>
    </div>
  `;
}
