// Each phase of a match as a stream's audience sees it.
import { html, keyed, nothing } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { roundName } from "../match/bidding.js";
import { scoreboardView } from "../match/scoreboard.js";
import { cardView, handView, tileView, WINNING_POINTS } from "../match/tiles-and-cards.js";
import { oddsBar } from "../match/odds.js";
import { hapLesson } from "../pieces/reasons.js";
import { timesView } from "./race-view.js";

/** @import { MatchView, SeatView, SettledRoundView } from "../api/shapes.js" */

const ENDINGS = { points: "on points", concession: "by concession", forfeit: "by forfeit", ruling: "by a ruling" };

/** @param {import("./stream-page.js").Scene} scene */
export function streamView(scene) {
  const { match } = scene;
  return html`
    ${scoreboardView({ match, seats: match.players }, (seat) => html`<bdi>${nameOf(seat)}</bdi>`)}
    <div class="scene">
      <section class="panel stack felt">${tableView(match)}</section>
      <section class="panel stack">${asideView(scene)}</section>
    </div>
  `;
}

/** @param {MatchView} match */
function tableView(match) {
  const { players, round, odds } = match;
  const [left, right] = players;
  return html`
    <h2 aria-live="polite">${headline(match)}</h2>
    ${round ? html`<div class="lots">${round.cards.map(cardView)}</div>` : nothing}
    <div class="lanes">${players.map((seat) => seatView(match, seat))}</div>
    ${odds && !match.result ? oddsBar([nameOf(left), nameOf(right)], odds[left.username]) : nothing}
  `;
}

/** @param {MatchView} match */
function headline({ phase, round, result, players, not_ready }) {
  if (round) return roundName(round);
  if (result) {
    const winner = players.find(({ username }) => username === result.winner);
    return winner ? `${nameOf(winner)} wins ${ENDINGS[result.reason]}` : "No winner";
  }
  if (phase === "cancelled") return "This match was called off";
  if (phase === "invited" || not_ready.length) return "The match is about to begin";
  if (phase === "deciding") return `The tiles are out. The first to ${WINNING_POINTS} points wins`;
  return "Eight boards each. Faster times earn higher tiles";
}

/**
 * @param {MatchView} match
 * @param {SeatView} seat
 */
function seatView(match, seat) {
  const doing = activityOf(match, seat);
  const awaited = match.waiting_for.includes(seat.username);
  return html`
    <div class="stack">
      ${seat.tiles ? handView(nameOf(seat), seat.tiles) : html`<h3><bdi>${nameOf(seat)}</bdi></h3>`}
      ${doing ? html`<p class=${awaited ? "waiting" : "waited"}>${doing}</p>` : nothing}
    </div>
  `;
}

/**
 * @param {MatchView} match
 * @param {SeatView} seat
 */
function activityOf({ phase, waiting_for, not_ready }, { username, done }) {
  const awaited = waiting_for.includes(username);
  if (phase === "solving" && not_ready.length) return not_ready.includes(username) ? "Getting ready" : "Ready";
  if (phase === "solving" || phase === "ranking") return done ? "Done" : "Solving";
  if (phase === "deciding") return awaited ? "Deciding" : "Plays on";
  return phase === "bidding" && (awaited ? "Thinking" : "Has bid");
}

/** @param {import("./stream-page.js").Scene} scene */
function asideView({ match: { players, rounds }, boards }) {
  const latest = rounds.at(-1);
  if (latest) return keyed(latest.number, shownBidsView(latest, players));
  if (!boards.length) return hapLesson;
  return html`<h2>Times and tiles</h2>
    ${timesView(boards, players.map(nameOf), () => true)}`;
}

/**
 * @param {SettledRoundView} round
 * @param {SeatView[]} players
 */
function shownBidsView(round, players) {
  /** @type {(lot: SettledRoundView["cards"][number], index: number) => unknown} */
  const row = ({ card, tiles, winner }, index) => {
    const [left, right] = players.map(
      ({ username }) => html`<span>${tileView(tiles[username])} <b>${username === winner ? `+${card}` : ""}</b></span>`,
    );
    return html`<li .style=${`--order: ${index}`}>${left} ${cardView(card)} ${right}</li>`;
  };
  return html`
    <h2>${roundName(round)}: the bids are shown</h2>
    <p class="row spread">${players.map((seat) => html`<b><bdi>${nameOf(seat)}</bdi></b>`)}</p>
    <ol class="shown-bids">
      ${round.cards.map(row)}
    </ol>
  `;
}
