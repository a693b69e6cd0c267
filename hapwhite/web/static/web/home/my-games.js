// A player's own games, those that wait for them first.
import { me } from "../account/account.js";
import { get } from "../api/request.js";
import { html, nothing } from "../lib/view.js";
import { dateOf, nameOf, sentence } from "../lib/words.js";
import { listMatches } from "../match/lists.js";
import { PHASE_NAMES } from "../match/scoreboard.js";
import { entryView } from "./entry.js";

/** @import { SessionSummary } from "../isinglass/types.js" */
/** @import { Summary } from "../match/types.js" */
/** @typedef {import("./entry.js").Entry & {order: number, created: string}} Game */

const [MY_MOVE, MY_PUZZLE, THEIR_MOVE, OVER] = [0, 1, 2, 3];
const SHOWN = 5;

/** @returns {Promise<Game[]>} */
export async function loadMyGames() {
  if (!me) return [];
  const { username } = me;
  // Matches that wait are asked for apart, as they may be older than the first page of all.
  const [waiting, recent, sessions] = await Promise.all([
    listMatches({ waiting_for: username }),
    listMatches({ player: username }),
    get("isinglass/sessions/"),
  ]);
  const matches = new Map([...recent, ...waiting].map((match) => [match.id, matchEntry(match, username)]));
  return [...matches.values(), ...sessions.results.map(sessionEntry)].sort(
    (a, b) => a.order - b.order || Date.parse(b.created) - Date.parse(a.created),
  );
}

/**
 * @param {Summary} match
 * @param {string} username
 * @returns {Game}
 */
function matchEntry({ id, players, phase, waiting_for, result, created_at }, username) {
  const other = players.find((player) => player.username !== username);
  const game = {
    href: `/matches/${id}`,
    title: other ? `Against ${nameOf(other)}` : "Open invitation",
    created: created_at,
  };
  if (phase === "finished" || phase === "cancelled") {
    const status = !result ? "Cancelled" : result.winner === username ? "Won" : "Lost";
    return { ...game, note: dateOf(created_at), status, order: OVER };
  }
  const urgent = waiting_for.includes(username);
  return {
    ...game,
    note: PHASE_NAMES[phase],
    urgent,
    status: urgent ? "Your move" : "Waiting",
    order: urgent ? MY_MOVE : THEIR_MOVE,
  };
}

/**
 * @param {SessionSummary} session
 * @returns {Game}
 */
function sessionEntry({ id, phase, level, grade, score, created_at }) {
  const playing = phase === "playing";
  return {
    href: `/isinglass/${id}`,
    title: `Isinglass, ${level}`,
    note: dateOf(created_at),
    status: playing ? "Resume" : grade ? `${sentence(grade)} ${score}` : sentence(phase),
    urgent: playing,
    order: playing ? MY_PUZZLE : OVER,
    created: created_at,
  };
}

/** @param {Game[]} games */
export function myGamesView(games) {
  const cut = Math.max(SHOWN, games.filter(({ order }) => order === MY_MOVE).length);
  return html`
    <section class="panel stack">
      <h2>My games</h2>
      ${
        games.length
          ? html`<ul class="entries">
              ${games.slice(0, cut).map(entryView)}
            </ul>`
          : html`<p class="quiet">Games that you start will wait for you here. You need no account.</p>`
      }
      ${
        games.length > cut
          ? html`<details>
              <summary>${games.length - cut} more</summary>
              <ul class="entries">
                ${games.slice(cut).map(entryView)}
              </ul>
            </details>`
          : nothing
      }
    </section>
  `;
}

/** @param {Game[]} games */
export function yourMoveView(games) {
  const waiting = games.filter(({ order }) => order === MY_MOVE);
  if (!waiting.length) return nothing;
  const [{ href, title, note }] = waiting;
  return html`<a class="your-move" href=${href}><b>Your move</b> <span>${title} · ${note}</span></a>`;
}
