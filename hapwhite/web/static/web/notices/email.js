import { me } from "../account/account.js";
import { post, remove } from "../api/request.js";
import { field, formProblem, pressing, submitting } from "../lib/controls.js";
import { notify } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";
import { deliveryTrouble } from "./trouble.js";

/** @import { EmailAddress } from "../api/shapes.js" */
/** @import { Channels } from "./notices-page.js" */

/** @param {Channels} channels */
export function emailView(channels) {
  const { email, email_offered } = channels.value;
  if (!email && !email_offered) return nothing;
  return html`
    <section class="panel stack" aria-labelledby="email">
      <h2 id="email">By e-mail</h2>
      ${email ? addressView(email, channels) : addressForm(channels)}
    </section>
  `;
}

/** @param {Channels} channels */
function addressForm(channels) {
  const password = { name: "password", type: "password", autocomplete: "current-password" };
  /** @param {Record<string, string>} fields */
  const save = async (fields) => channels.accept(await post("me/email/", { ...fields, address: fields.address }));
  return html`
    <form class="stack" @submit=${submitting(save)}>
      <p class="quiet">Nobody else sees your address. It also gets you back in, with a new password.</p>
      ${field("E-mail address", { name: "address", type: "email", autocomplete: "email" })}
      ${me?.has_password ? field("Your password", password) : nothing} ${formProblem}
      <button class="button">Send a link to confirm it</button>
    </form>
  `;
}

/**
 * @param {EmailAddress} email
 * @param {Channels} channels
 */
function addressView(email, channels) {
  const { email_offered } = channels.value;
  const on = email.notices && !email.switched_off_at;
  const choose = async () => channels.accept(await post("me/notices/", { email: !on }));
  const resend = async () => {
    channels.accept(await post("me/email/resend/"));
    notify({ text: "The link is on its way again." });
  };
  const forget = async () => {
    await remove("me/email/");
    await channels.refresh();
  };
  const action = email.confirmed
    ? html`<button class="button" @click=${pressing(choose)}>${on ? "Stop the mails" : "Mail me notices"}</button>`
    : html`<button class="button" @click=${pressing(resend)}>Send again</button>`;
  return html`
    <p><b>${email.address}</b> ${deliveryTrouble(email)}</p>
    <p role="status">${email_offered ? stateOf(email) : "Gets nothing, as this server no longer sends e-mail."}</p>
    <div class="row">
      ${email_offered ? action : nothing}
      <button class="button" @click=${pressing(forget)}>Remove the address</button>
    </div>
  `;
}

/** @param {EmailAddress} email */
function stateOf({ confirmed, notices, failing, switched_off_at }) {
  if (switched_off_at) return "Gets nothing. If it is misspelled, remove it and give it again.";
  if (failing) return "Gets nothing just now. Its mail is being tried again.";
  if (!confirmed) return "Open the link that has been mailed there, to confirm it.";
  return notices ? "Gets notices." : "Gets no notices, and serves only to get you back in.";
}
