// When a tournament is played, who has a place in it, and checking in.
import { fetchFile } from "../api/files.js";
import { clockUntil, hasCome } from "../lib/clock.js";
import { pressing } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { dateInZone, plural } from "../lib/words.js";
import { isOngoing } from "./summary.js";

/** @import { TournamentOverview } from "../api/shapes.js" */
/** @typedef {import("./live-event.js").LiveEvent<TournamentOverview, import("../api/shapes.js").StandingsRow>} Event */

/**
 * @param {TournamentOverview} tournament without its draft
 * @returns {{label: string, at: string}[]} the set times of what has yet to begin
 */
function timesAhead({ phase, starts_at, start_problem, check_in_opens_at, round_times, rounds, last_round }) {
  const ofTheStart = phase === "registering" && !start_problem;
  return [
    { label: "Check-in opens", at: ofTheStart && check_in_opens_at },
    { label: "Start", at: ofTheStart && starts_at },
    ...round_times
      .filter(({ round }) => round > rounds.length && round <= (last_round ?? round))
      .map((each) => ({ label: `Round ${each.round}`, at: each.starts_at })),
  ].flatMap(({ label, at }) => (at ? [{ label, at }] : []));
}

/** @param {TournamentOverview} tournament without its draft */
export function scheduleView(tournament) {
  const times = isOngoing(tournament) ? timesAhead(tournament) : [];
  if (!times.length) return nothing;
  const download = () => fetchFile(`tournaments/${tournament.slug}/calendar.ics/`, `${tournament.slug}.ics`);
  return html`
    <section class="panel stack schedule">
      <h2>Schedule</h2>
      <dl>
        ${times.map(
          ({ label, at }) => html`
            <dt>${label}</dt>
            <dd><time datetime=${at}>${dateInZone(at)}</time></dd>
          `,
        )}
      </dl>
      <button class="button" @click=${pressing(download)}>Add to my calendar</button>
    </section>
  `;
}

/** @param {TournamentOverview} tournament */
export function statusBeforeStart({ starts_at, start_problem }) {
  if (start_problem) return `It could not start on time. ${start_problem}`;
  if (!starts_at) return "Not started yet";
  // The status is read aloud when it changes, which a running clock would make it do every second.
  return html`<span aria-live="off">${clockUntil(starts_at)}</span> until the start`;
}

/** @param {Event} event before its start, for an entrant */
export function myPlaceView(event) {
  const { you, check_in_opens_at: opens, check_in_minutes } = event.view;
  if (!you) return nothing;
  const place = you.waiting ? "You are on the waiting list." : "You are in.";
  if (!opens) {
    return html`<p>
      ${place} ${you.waiting ? "Places that come free go to it in order." : "Your first match will appear here."}
    </p>`;
  }
  if (you.checked_in) {
    const next = you.waiting ? "You get a place if enough others stay away." : "Your first match will appear here.";
    return html`<p>You are checked in. ${next}</p>`;
  }
  if (!hasCome(opens)) {
    return html`<p>
      ${place} To play, check in here in the ${plural(check_in_minutes ?? 0, "minute")} before the start.
    </p>`;
  }
  return html`
    <div class="stack">
      <p>${you.waiting ? place : nothing} Check in before the start, or you are left out.</p>
      <button class="button large primary" @click=${pressing(() => event.checkIn())}>Check in</button>
    </div>
  `;
}

/** @param {TournamentOverview} tournament */
export function absenceView({ phase, you, takes_late_entries }) {
  if (phase === "cancelled") {
    return html`<p class="hold called-off">
      This tournament was cancelled. Its unfinished matches were called off, and nobody wins it.
    </p>`;
  }
  if (!you?.left_out || phase !== "running") return nothing;
  const why = you.waiting
    ? "It started without you, as no place came free."
    : "It started without you, as you had not checked in.";
  const hope = takes_late_entries
    ? "An organizer can still bring you in."
    : "It is too late for anyone to join it now.";
  return html`<p class="hold">${why} ${hope}</p>`;
}
