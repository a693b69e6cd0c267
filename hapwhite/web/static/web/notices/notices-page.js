// Where a player chooses how to hear that a match waits for them.
import { me } from "../account/account.js";
import { signInPage } from "../account/sign-in-page.js";
import { Live } from "../api/live.js";
import { get } from "../api/request.js";
import { html } from "../lib/view.js";
import { emailView } from "./email.js";
import { pushView } from "./push-devices.js";
import { webhooksView } from "./webhooks.js";

/** @typedef {Live<import("../api/shapes.js").NoticeChannels>} Channels */

const LOOK_AGAIN_MS = 3000;

/** @type {import("../lib/router.js").Opener} */
export async function noticesPage(visit) {
  if (!me) return signInPage(visit);
  const { signal } = visit;
  const [channels, hooks] = await Promise.all([
    Live.load(() => get("me/notices/", { signal }), { signal, concerns: () => false }),
    Live.load(() => get("me/webhooks/", { signal }), { signal, concerns: ({ type }) => type.startsWith("webhook") }),
  ]);
  // A mail is sent, and its link is opened, with no word on the player's feed.
  const polling = setInterval(() => channels.value.email && !document.hidden && channels.refresh(), LOOK_AGAIN_MS);
  signal.addEventListener("abort", () => clearInterval(polling));
  const hooksView = webhooksView(hooks);
  const view = () => html`
    <div class="stack narrow notice-channels">
      <h1>Notices</h1>
      <p>
        Hear of your turn, a near deadline, an invitation or a result. Nothing is sent about a match that you are
        looking at.
      </p>
      ${pushView(channels)} ${emailView(channels)} ${hooksView()}
    </div>
  `;
  return { title: () => "Notices", view };
}
