import { Live } from "../api/live.js";
import { get } from "../api/request.js";
import { html, nothing } from "../lib/view.js";
import { bannerView, withdrawView } from "./banner.js";
import { bracketView } from "./bracket.js";
import { LiveEvent } from "./live-event.js";
import { rankingView } from "../account/ranking.js";
import { Rounds, roundsView } from "./rounds.js";
import { absenceView, myPlaceView, scheduleView, statusBeforeStart } from "./schedule.js";

/** @import { BracketStage, BracketView, StandingsRow, TournamentOverview } from "../api/shapes.js" */

/** @type {Record<string, (row: StandingsRow) => unknown>} */
const BRACKET_COLUMNS = { Won: (row) => row.wins, Lost: (row) => row.losses, Byes: (row) => row.byes };
/** @type {Record<string, (row: StandingsRow) => unknown>} */
const LEAGUE_COLUMNS = {
  Points: (row) => row.wins + row.byes,
  Lost: (row) => row.losses,
  "Rivals’ wins": (row) => row.opponent_wins,
};
const OWN_STATUS = {
  awaiting_match: "Your match starts as soon as it may, and will appear here.",
  awaiting_opponent: "You are through, and your next opponent is not known yet. Your match will appear here.",
  awaiting_round: "You are waiting for your next round. Your match will appear here.",
  bye: "You have a bye: this round counts as won without playing.",
  done: "You have no more matches to play.",
};

/** @type {import("../lib/router.js").Opener} */
export async function tournamentPage({ id, signal }) {
  /** @type {LiveEvent<TournamentOverview, StandingsRow>} */
  const event = await LiveEvent.open(`tournaments/${id}/`, signal, () => get(`tournaments/${id}/summary/`, { signal }));
  const rounds = new Rounds(event.view.slug, signal);
  const stages = await followBracket(event, signal);
  return { title: () => event.view.name, view: () => tournamentView(event, rounds, stages()) };
}

/**
 * @param {LiveEvent<TournamentOverview, StandingsRow>} event
 * @param {AbortSignal} signal
 * @returns {Promise<() => BracketStage[]>} which reads the bracket again if the tournament has changed
 */
async function followBracket(event, signal) {
  /** @returns {Promise<BracketView>} */
  const read = async () =>
    event.view.bracket_from ? get(`tournaments/${event.view.slug}/bracket/`, { signal }) : { stages: [] };
  let seen = event.view.last_event;
  const live = await Live.load(read, { signal, concerns: () => false });
  return () => {
    if (seen !== event.view.last_event) {
      seen = event.view.last_event;
      live.refresh();
    }
    return live.value.stages;
  };
}

/**
 * @param {LiveEvent<TournamentOverview, StandingsRow>} event
 * @param {Rounds} rounds
 * @param {BracketStage[]} stages
 */
function tournamentView(event, rounds, stages) {
  // An organizer is also sent the draft of the next round. This page may be on a projector, so it leaves that out.
  const tournament = { ...event.view, rounds: event.view.rounds.filter(({ state }) => state !== "draft") };
  const takesEntries = tournament.phase === "registering";
  const status = takesEntries ? statusBeforeStart(tournament) : statusOf(tournament);
  const action = takesEntries ? myPlaceView(event) : myTableView(tournament);
  const { bracket_from, you_commentate } = tournament;
  const columns = bracket_from ? BRACKET_COLUMNS : LEAGUE_COLUMNS;
  const hasRounds = tournament.rounds.length > 0;
  const listed = bracket_from ? tournament.rounds.slice(0, bracket_from - 1) : tournament.rounds;
  return html`
    ${bannerView(event, { status, takesEntries, action })} ${absenceView(tournament)} ${scheduleView(tournament)}
    ${you_commentate ? html`<p class="hold">You commentate here. Open a match to follow both players live.</p>` : nothing}
    ${listed.length < tournament.rounds.length ? bracketView(stages, you_commentate) : nothing}
    <div class="columns top">
      ${listed.length ? roundsView(rounds, listed, tournament.rounds.length, you_commentate) : nothing}
      <section class="panel stack standings">
        <h2>${hasRounds ? "Standings" : "Entrants"}</h2>
        ${rankingView(event.standings, hasRounds ? columns : {}, "Nobody has entered yet.")}
        ${hasRounds ? html`<small class="quiet">Rank follows ${tournament.ranked_by}.</small>` : nothing}
      </section>
    </div>
    ${withdrawView(event)}
  `;
}

/** @param {TournamentOverview} tournament */
function statusOf({ phase, paused, winner_display_name: winner, rounds, round_count }) {
  if (phase === "finished") return winner ? `Won by ${winner}` : "Finished with no winner";
  if (phase === "cancelled") return "Cancelled";
  if (!rounds.length) return "Not started yet";
  const current = rounds.find(({ state }) => state === "released")?.number ?? rounds.length;
  return `Round ${current} of ${Math.max(round_count ?? 0, rounds.length)}${paused ? ", paused" : ""}`;
}

/** @param {TournamentOverview} tournament */
function myTableView({ your_match, your_status, phase }) {
  if (phase === "cancelled") return nothing;
  if (your_match) return html`<a class="button large primary" href="/matches/${your_match}">Go to your match</a>`;
  return your_status && your_status !== "playing" ? html`<p>${OWN_STATUS[your_status]}</p>` : nothing;
}
