import { ensurePlayer } from "../account/account.js";
import { post } from "../api/request.js";
import { navigate } from "../lib/router.js";
import { recall } from "../lib/storage.js";

/** @typedef {Pick<import("../api/shapes.js").SessionView, "level" | "tiling" | "outline">} Terms */

export const LEVELS = { novice: "Novice", intermediate: "Intermediate", expert: "Expert" };

/** @returns {Terms} */
export function isinglassTerms() {
  return recall("isinglass", { level: "novice", tiling: "hex", outline: "hexagon" });
}

/** @param {Terms} terms */
export async function startSession({ level, tiling, outline }) {
  await ensurePlayer();
  const session = await post("isinglass/sessions/", { level, tiling, outline });
  await navigate(`/isinglass/${session.id}`);
}

/**
 * @param {string} id of a session
 * @param {import("../api/shapes.js").NewRetryRequest} [from] all its boards, unless this names one
 */
export async function playAgain(id, from = {}) {
  await ensurePlayer();
  const session = await post(`isinglass/sessions/${id}/retry/`, from);
  await navigate(`/isinglass/${session.id}`);
}
