import { html } from "../lib/view.js";
import { nameOf } from "../lib/words.js";

// The made-up name of an account that has ended, and so has no profile.
const GONE = /^(deleted|removed)-[0-9a-f]{12}$/;

/** @param {{username: string}} player */
export function isGone({ username }) {
  return GONE.test(username);
}

/** @param {string} username */
export function profileAddress(username) {
  return `/players/${encodeURIComponent(username)}`;
}

/**
 * A name, as a link to its player's profile. It cannot go inside another link.
 * @param {{username: string, display_name?: string}} player
 * @param {string} [label] in place of the name, such as "You"
 */
export function playerLink(player, label = nameOf(player)) {
  const name = html`<bdi>${label}</bdi>`;
  return isGone(player) ? name : html`<a class="player" href=${profileAddress(player.username)}>${name}</a>`;
}
