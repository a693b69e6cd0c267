// The players whose invitations someone does not want.
import { post, remove } from "../api/request.js";
import { confirmed } from "../lib/confirm.js";
import { moreButton, pressing } from "../lib/controls.js";
import { notify } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { playerLink } from "./player-link.js";

/** @import { Profile } from "../api/shapes.js" */
/** @typedef {import("../api/live-list.js").LiveList<Profile>} Blocks */

/** @param {Pick<Profile, "username" | "display_name">} player */
export async function block(player) {
  const body =
    "Their invitations are declined, and they can neither invite you nor accept an open invitation of yours.";
  if (!(await confirmed({ title: `Block ${nameOf(player)}?`, body, yes: "Block" }))) return;
  await post("me/blocks/", { username: player.username });
  notify({ text: `${nameOf(player)} is blocked.`, link: { href: "/account", label: "Blocked players" } });
}

/** @param {Blocks} blocks */
export function blocksView(blocks) {
  if (!blocks.rows.length) return nothing;
  return html`
    <section class="panel stack" aria-labelledby="blocks">
      <h2 id="blocks">Blocked players</h2>
      <ul class="action-list">
        ${blocks.rows.map((player) => blockedView(player, blocks))}
      </ul>
      ${moreButton(blocks)}
    </section>
  `;
}

/**
 * @param {Pick<Profile, "username" | "display_name">} player
 * @param {Blocks} blocks
 */
function blockedView(player, blocks) {
  const unblock = async () => {
    await remove(`me/blocks/${encodeURIComponent(player.username)}/`);
    await blocks.live.refresh();
  };
  return html`
    <li>
      <span><b>${playerLink(player)}</b> <small>${player.username}</small></span>
      <button class="button" aria-label="Unblock ${nameOf(player)}" @click=${pressing(unblock)}>Unblock</button>
    </li>
  `;
}
