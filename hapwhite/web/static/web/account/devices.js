// Where an account is signed in, and the ways to end that.
import { remove } from "../api/request.js";
import { confirmed } from "../lib/confirm.js";
import { moreButton, pressing } from "../lib/controls.js";
import { notify } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";
import { dateOf } from "../lib/words.js";
import { signOutOthers } from "./account.js";
import { deviceName } from "./device-name.js";

/** @import { TokenSummary } from "../api/shapes.js" */
/** @typedef {import("../api/live-list.js").LiveList<TokenSummary>} Devices */

/** @param {Devices} devices */
export function devicesView(devices) {
  return html`
    <section class="panel stack" aria-labelledby="devices">
      <h2 id="devices">Your devices</h2>
      <ul class="action-list">
        ${devices.rows.map((device) => deviceView(device, devices))}
      </ul>
      ${moreButton(devices)}
      ${
        devices.rows.length > 1
          ? html`<button class="button" @click=${pressing(endOthers)}>Sign out everywhere else</button>`
          : nothing
      }
    </section>
  `;
}

/**
 * @param {TokenSummary} device
 * @param {Devices} devices
 */
function deviceView({ id, name, created_at, current, by_link }, devices) {
  const title = name || (current ? deviceName() : "Unnamed device");
  const end = async () => {
    await remove(`tokens/${id}/`);
    await devices.live.refresh();
  };
  return html`
    <li>
      <span><b>${title}</b> <small>Signed in ${by_link ? "by link, " : ""}${dateOf(created_at)}</small></span>
      ${
        current
          ? html`<span class="tag">This device</span>`
          : html`<button class="button" aria-label="Remove ${title}" @click=${pressing(end)}>Remove</button>`
      }
    </li>
  `;
}

async function endOthers() {
  const body = "Your other devices and scripts are signed out.";
  if (!(await confirmed({ title: "Sign out everywhere else?", body, yes: "Sign them out" }))) return;
  await signOutOthers();
  notify({ text: "Only this device is signed in now." });
}
