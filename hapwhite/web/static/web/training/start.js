// The ways to begin a sprint, or the day's attempt at a game.
import { ensurePlayer } from "../account/account.js";
import { post } from "../api/request.js";
import { navigate } from "../lib/router.js";

/** @param {{train?: number}} [terms] */
export function startSprint(terms = {}) {
  return start("sprints/", "/sprints/", terms);
}

/** @param {import("./games.js").DailyGame} game */
export function startDaily({ route, pages }) {
  return start(route, pages, { daily: true });
}

/**
 * @param {"sprints/" | "isinglass/sessions/"} route
 * @param {string} pages
 * @param {{daily?: boolean, train?: number}} terms
 */
async function start(route, pages, terms) {
  await ensurePlayer();
  await navigate(pages + (await post(route, terms)).id);
}
