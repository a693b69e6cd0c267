import { post, remove } from "../api/request.js";
import { field, formProblem, pressing, submitting } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { deliveryTrouble } from "./trouble.js";

/** @import { NewWebhook, Webhook, Webhooks } from "../api/shapes.js" */
/** @typedef {import("../api/live.js").Live<Webhooks>} Hooks */

/** @param {Hooks} hooks */
export function webhooksView(hooks) {
  /** @type {NewWebhook | undefined} */
  let added;
  const add = submitting(async ({ url }) => {
    added = await post("me/webhooks/", { url });
    await hooks.refresh();
  });
  return () => html`
    <form class="panel stack" aria-labelledby="hooks" @submit=${add}>
      <h2 id="hooks">In Discord, or to a script</h2>
      <p class="quiet">
        A Discord channel’s webhook gets your notices. Any other gets all of your news as signed JSON.
      </p>
      ${
        hooks.value.results.length
          ? html`<ul class="action-list">
              ${hooks.value.results.map((hook) => hookView(hook, hooks, added))}
            </ul>`
          : nothing
      }
      ${field("Webhook URL", { name: "url", type: "url", autocomplete: "off" })} ${formProblem}
      <button class="button">Add the webhook</button>
    </form>
  `;
}

/**
 * @param {Webhook} hook
 * @param {Hooks} hooks
 * @param {NewWebhook} [added]
 */
function hookView(hook, hooks, added) {
  const secret = added?.id === hook.id && hook.format === "json" && added.secret;
  const mayNeedThread = added?.id === hook.id && hook.format === "discord" && !hook.url.includes("thread_id=");
  const end = async () => {
    await remove(`me/webhooks/${hook.id}/`);
    await hooks.refresh();
  };
  return html`
    <li>
      <span>
        <b>${hook.url}</b> ${deliveryTrouble(hook)}
        ${mayNeedThread ? html`<small>If this is a forum’s, add it again with ?thread_id= and a post’s id.</small>` : nothing}
        ${secret ? html`<small>Its secret, shown only now: <code>${secret}</code></small>` : nothing}
      </span>
      <button type="button" class="button" aria-label="Remove ${hook.url}" @click=${pressing(end)}>Remove</button>
    </li>
  `;
}
