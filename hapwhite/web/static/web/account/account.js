// Who is playing in this browser, and the ways in and out.
import { follow } from "../api/feed.js";
import { spreadNews } from "../api/news.js";
import { openOutbox } from "../api/outbox.js";
import { nullIfRefused } from "../api/refusal.js";
import { get, post, remove } from "../api/request.js";
import { currentToken, keepToken } from "../api/token.js";
import { redraw } from "../lib/view.js";
import { deviceName } from "./device-name.js";

/** @import { Me } from "../api/shapes.js" */

const SIGNED_OUT = { token: "" };

/** @type {Me | null} */
export let me = null;
let stay = new AbortController();
/** @type {Promise<void> | undefined} */
let becomingGuest;

/** Finds out whose token this browser holds, and follows that player's feed. */
export async function loadAccount() {
  stay.abort();
  const { signal } = (stay = new AbortController());
  const token = currentToken();
  const found = token ? await get("me/", { token }).catch(nullIfRefused(401)) : null;
  if (signal.aborted) return;
  me = found;
  openOutbox({ username: me?.username ?? "", token });
  if (me) follow("me/events/", { after: me.last_event, signal }, spreadNews);
  spreadNews(null);
  redraw();
}

/** Nobody has to sign up to play: a visitor becomes a guest with their first move. */
export async function ensurePlayer() {
  if (!currentToken())
    becomingGuest ??= enter(post("guests/", { token_name: deviceName() }, SIGNED_OUT)).finally(
      () => (becomingGuest = undefined),
    );
  await becomingGuest;
}

/** @param {{username: string, password: string} | {link: string}} credentials */
export function signIn(credentials) {
  return enter(post("tokens/", { ...credentials, name: deviceName() }, SIGNED_OUT));
}

/** @param {{username: string, password: string}} credentials */
export function signUp(credentials) {
  return me?.guest
    ? setPassword(credentials)
    : enter(post("players/", { ...credentials, token_name: deviceName() }, SIGNED_OUT));
}

/** @param {{password: string, old_password?: string, username?: string}} fields */
export async function setPassword(fields) {
  await post("me/password/", fields);
  await loadAccount();
}

/** @param {{code: string, password: string}} fields */
export function resetPassword(fields) {
  return enter(post("password-resets/finish/", { ...fields, name: deviceName() }, SIGNED_OUT));
}

export async function signOutOthers() {
  await post("me/sign-out-others/");
  await loadAccount();
}

export async function signOut() {
  stay.abort();
  await remove("tokens/current/").catch(nullIfRefused(401)); // A try whose answer was lost has ended the token.
  keepToken(null);
  await loadAccount();
}

/**
 * @param {string} name
 * @returns {Promise<string>} the name as it is now shown
 */
export async function setDisplayName(name) {
  const { display_name } = await post("me/profile/", { display_name: name });
  await loadAccount();
  return display_name;
}

/** @param {string} [password] */
export async function deleteAccount(password) {
  await get("me/"); // Only if the token works now can a 401 mean that a try whose answer was lost has ended it.
  stay.abort();
  try {
    await post("me/delete/", { password }).catch(nullIfRefused(401));
    keepToken(null);
  } finally {
    await loadAccount();
  }
}

/** @param {Promise<{token: string}>} answer */
async function enter(answer) {
  keepToken((await answer).token);
  await loadAccount();
}
