import { ensurePlayer } from "../account/account.js";
import { post } from "../api/request.js";
import { navigate } from "../lib/router.js";
import { recall } from "../lib/storage.js";

export const LEVELS = { novice: "Novice", intermediate: "Intermediate", expert: "Expert" };

export function isinglassTerms() {
  return recall("isinglass", { level: "novice", tiling: "hex", outline: "hexagon" });
}

/** @param {{level: string, tiling: string, outline: string}} terms */
export async function startSession({ level, tiling, outline }) {
  await ensurePlayer();
  const session = await post("isinglass/sessions/", { level, tiling, outline });
  await navigate(`/isinglass/${session.id}`);
}
