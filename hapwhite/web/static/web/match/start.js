// The ways to begin a match.
import { ensurePlayer } from "../account/account.js";
import { post } from "../api/request.js";
import { navigate } from "../lib/router.js";
import { recall } from "../lib/storage.js";
import { listMatches } from "./lists.js";

const HOUSE = "house";

export function housePace() {
  return recall("pace", "gentle");
}

export function playTheHouse() {
  return startMatch({ opponent: HOUSE, options: { house_pace: housePace() } });
}

/** @param {{opponent: string | null, options?: object, public?: boolean, rated?: boolean}} terms */
export async function startMatch(terms) {
  await ensurePlayer();
  const match = await post("matches/", terms);
  await navigate(`/matches/${match.id}`);
}

/**
 * Offers the same terms again, or accepts if the opponent was the quicker to offer.
 * @param {import("./types.js").Match} match
 */
export async function rematch({ you, players, options, public: isPublic, created_at }) {
  const opponent = players.find(({ username }) => username !== you)?.username ?? null;
  const invitations = await listMatches({ waiting_for: you ?? "", phase: "invited" });
  const offer = invitations.find((match) => match.invited_by === opponent && match.created_at > created_at);
  if (offer) {
    await post(`matches/${offer.id}/accept/`);
    return navigate(`/matches/${offer.id}`);
  }
  const { house_pace, ...terms } = options;
  return startMatch({ opponent, options: opponent === HOUSE ? { ...terms, house_pace } : terms, public: isPublic });
}
