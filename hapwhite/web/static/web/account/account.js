// Who is playing in this browser, and the ways in and out.
import { follow } from "../api/feed.js";
import { spreadNews } from "../api/news.js";
import { get, post, Refusal, remove } from "../api/request.js";
import { currentToken, keepToken } from "../api/token.js";
import { redraw } from "../lib/view.js";

/** @typedef {{username: string, display_name: string, guest: boolean, organizer: boolean, needs_old_password: boolean, last_event: number}} Me */

/** @type {Me | null} */
export let me = null;
let stay = new AbortController();

/** Finds out whose token this browser holds, and follows that player's feed. */
export async function loadAccount() {
  stay.abort();
  const { signal } = (stay = new AbortController());
  const found = currentToken() ? await get("me/").catch(nobodyIfSignedOut) : null;
  if (signal.aborted) return;
  me = found;
  if (me) follow("me/events/", { after: me.last_event, signal }, spreadNews);
  spreadNews(null);
  redraw();
}

/** @param {unknown} error */
function nobodyIfSignedOut(error) {
  if (error instanceof Refusal && error.status === 401) return null;
  throw error;
}

/** Nobody has to sign up to play: a visitor becomes a guest with their first move. */
export async function ensurePlayer() {
  if (!currentToken()) await enter("guests/", {});
}

/** @param {{username: string, password: string} | {link: string}} credentials */
export function signIn(credentials) {
  return enter("tokens/", { ...credentials, name: "browser" });
}

/** @param {{username: string, password: string}} credentials */
export function signUp(credentials) {
  return me?.guest ? setPassword(credentials) : enter("players/", credentials);
}

/** @param {{password: string, old_password?: string, username?: string}} fields */
export async function setPassword(fields) {
  await post("me/password/", fields);
  await loadAccount();
}

export async function signOut() {
  stay.abort();
  await remove("tokens/current/");
  keepToken(null);
  await loadAccount();
}

/**
 * @param {string} path
 * @param {object} body
 */
async function enter(path, body) {
  keepToken((await post(path, body)).token);
  await loadAccount();
}
