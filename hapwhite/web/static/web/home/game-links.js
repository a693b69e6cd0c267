// One of a player's games, as a line in their list.
import { dateOf, nameOf, sentence, signed } from "../lib/words.js";
import { phaseName } from "../match/scoreboard.js";
import { dayName } from "../training/days.js";

/** @import { MatchSummary, SessionSummary } from "../api/shapes.js" */
/** @typedef {import("../lib/link-list.js").ListedLink & {at: number}} GameLink `at` is when it ended, or else began */

/**
 * @param {MatchSummary} match
 * @returns {GameLink}
 */
export function matchLink(match) {
  const { id, you, phase, waiting_for } = match;
  const at = match.ended_at ?? match.created_at;
  const game = { href: `/matches/${id}`, title: titleOf(match), at: Date.parse(at) };
  if (phase === "finished" || phase === "cancelled") return { ...game, note: dateOf(at), status: outcomeOf(match) };
  const urgent = waiting_for.some((username) => username === you);
  return { ...game, note: phaseName(match), urgent, status: urgent ? "Your move" : "Waiting" };
}

/** @param {MatchSummary} match */
function titleOf({ players, you, quick, practice }) {
  const other = players.find(({ username }) => username !== you);
  if (practice) return "Bidding practice";
  return other ? `Against ${nameOf(other)}` : quick ? "Looking for an opponent" : "Open invitation";
}

/** @param {MatchSummary} match */
function outcomeOf(match) {
  const { result, you } = match;
  if (!result) return phaseName(match);
  if (!result.winner) return "No winner";
  return result.winner === you ? "Won" : "Lost";
}

/**
 * @param {SessionSummary} session
 * @returns {GameLink}
 */
export function sessionLink(session) {
  const { id, daily, sealed, phase } = session;
  const at = session.ended_at ?? session.created_at;
  const dayIsOver = daily && !sealed;
  return {
    href: `/isinglass/${id}`,
    title: sessionTitle(session),
    note: daily ? `${dayName(daily)}${dayIsOver ? ". The day is over" : ""}` : dateOf(at),
    status: phase === "playing" && dayIsOver ? "Unfinished" : sessionStatus(session),
    urgent: phase === "playing" && !dayIsOver,
    at: Date.parse(at),
  };
}

/** @param {SessionSummary} session */
function sessionTitle({ level, daily, retry_of, only_board }) {
  if (daily) return "Daily Isinglass";
  if (only_board) return `Isinglass, ${level}: board ${only_board} again`;
  return retry_of ? `Isinglass, ${level}: the same boards` : `Isinglass, ${level}`;
}

/** @param {SessionSummary} session */
function sessionStatus({ phase, grade, score, cut_short }) {
  if (phase === "playing") return "Resume";
  if (score !== null) return `${grade ? sentence(grade) : "Scored"} ${signed(score)}`;
  return cut_short ? "Unfinished" : sentence(phase);
}
