// The ways to begin a match.
import { ensurePlayer } from "../account/account.js";
import { post } from "../api/request.js";
import { navigate } from "../lib/router.js";
import { recall } from "../lib/storage.js";

/** @import { MatchView } from "../api/shapes.js" */

/** @type {Promise<unknown>} */
let arriving = Promise.resolve();

export function housePace() {
  return recall("pace", "gentle");
}

export function playTheHouse() {
  return startMatch({ opponent: "house", options: { house_pace: housePace() } });
}

/**
 * @param {Partial<Pick<MatchView, "public" | "rated">>} [terms]
 * @param {{replace?: boolean}} [how]
 */
export function findOpponent(terms, how) {
  return startMatch({ opponent: null, quick: true, public: terms?.public, rated: terms?.rated }, how);
}

/**
 * @param {{opponent: string | null, quick?: boolean, tiles?: number[], options?: object, public?: boolean, rated?: boolean}} terms
 * @param {{replace?: boolean}} [how] as `navigate` takes it
 * @returns {Promise<MatchView>}
 */
export async function startMatch(terms, how) {
  await ensurePlayer();
  return goTo(post("matches/", terms), how);
}

/**
 * The first to ask invites, and the other's asking accepts.
 * @param {MatchView} match
 */
export function rematch({ id }) {
  return goTo(post(`matches/${id}/rematch/`));
}

/** The news of a match can come before the answer that leads to its page. Wait for this before telling of it. */
export function arrival() {
  return arriving;
}

/**
 * @param {Promise<MatchView>} answer
 * @param {{replace?: boolean}} [how]
 */
function goTo(answer, how) {
  const arrived = answer.then((match) => navigate(`/matches/${match.id}`, how).then(() => match));
  arriving = arrived.catch(() => {});
  return arrived;
}
