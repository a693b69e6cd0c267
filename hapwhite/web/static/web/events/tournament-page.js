import { html, nothing } from "../lib/view.js";
import { bannerView, withdrawView } from "./banner.js";
import { bracketView } from "./bracket.js";
import { LiveEvent } from "./live-event.js";
import { entrantName, pairingView } from "./pairing.js";
import { rankingView } from "./ranking.js";

/** @import { Standing, Tournament } from "./types.js" */

/** @type {Record<string, (row: Standing) => unknown>} */
const BRACKET_COLUMNS = { Won: (row) => row.wins, Lost: (row) => row.losses, Byes: (row) => row.byes };
/** @type {Record<string, (row: Standing) => unknown>} */
const LEAGUE_COLUMNS = {
  Points: (row) => row.wins + row.byes,
  Lost: (row) => row.losses,
  "Rivals’ wins": (row) => row.opponent_wins,
};

/** @type {import("../lib/router.js").Opener} */
export async function tournamentPage({ id, signal }) {
  /** @type {LiveEvent<Tournament, Standing>} */
  const event = await LiveEvent.open(`tournaments/${id}/`, signal);
  return { title: () => event.view.name, view: () => tournamentView(event) };
}

/** @param {LiveEvent<Tournament, Standing>} event */
function tournamentView(event) {
  // An organizer is also sent the draft of the next round. This page may be on a projector, so it leaves that out.
  const tournament = { ...event.view, rounds: event.view.rounds.filter(({ state }) => state !== "draft") };
  const takesEntries = tournament.phase === "registering";
  const isBracket = tournament.format === "single_elimination";
  const columns = isBracket ? BRACKET_COLUMNS : LEAGUE_COLUMNS;
  const hasRounds = tournament.rounds.length > 0;
  return html`
    ${bannerView(event, { status: statusOf(tournament), takesEntries, action: myTableView(tournament) })}
    ${hasRounds && isBracket ? bracketView(tournament) : nothing}
    <div class="columns top">
      ${hasRounds && !isBracket ? roundsView(tournament) : nothing}
      <section class="panel stack standings">
        <h2>${hasRounds ? "Standings" : "Entrants"}</h2>
        ${rankingView(event.standings, hasRounds ? columns : {}, "Nobody has entered yet.")}
        ${hasRounds && !isBracket ? html`<small class="quiet">A win or a bye is a point. Rivals’ wins break ties.</small>` : nothing}
      </section>
    </div>
    ${withdrawView(event)}
  `;
}

/** @param {Tournament} tournament */
function statusOf(tournament) {
  const { phase, paused, winner, rounds, round_count } = tournament;
  if (phase === "finished") return winner ? `Won by ${entrantName(tournament, winner)}` : "Finished with no winner";
  if (phase === "cancelled") return "Cancelled";
  if (!rounds.length) return "Not started yet";
  return `Round ${rounds.length} of ${round_count}${paused ? ", paused" : ""}`;
}

/** @param {Tournament} tournament */
function myTableView({ rounds, you, phase }) {
  const pairings = rounds.flatMap((round) => round.pairings);
  const mine = pairings.find(
    ({ players, match, decided }) => match && !decided && players.includes(you?.username ?? ""),
  );
  if (mine) return html`<a class="button large primary" href="/matches/${mine.match}">Go to your match</a>`;
  return phase === "registering" ? html`<p>You are in. Your first match will appear here.</p>` : nothing;
}

/** @param {Tournament} tournament */
function roundsView(tournament) {
  const rounds = tournament.rounds.toReversed().map(
    ({ number, pairings }, index) => html`
      <details ?open=${index === 0}>
        <summary>Round ${number}</summary>
        <div class="pairings">${pairings.map((pairing) => pairingView(tournament, pairing))}</div>
      </details>
    `,
  );
  return html`<section class="panel stack">
    <h2>Pairings</h2>
    ${rounds}
  </section>`;
}
