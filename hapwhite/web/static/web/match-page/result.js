import { isGone } from "../account/player-link.js";
import { confetti } from "../lib/confetti.js";
import { pressing } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { listed, nameOf } from "../lib/words.js";
import { ratingChangesView } from "../match/rating-changes.js";
import { startMatch } from "../match/start.js";
import { awardedTiles, closeHand, practice } from "../odds/hands.js";

/** @import { LiveMatch } from "../match/live-match.js" */

/**
 * @param {LiveMatch} liveMatch
 * @param {import("./rematch.js").Rematch} rematch
 */
export function resultView(liveMatch, rematch) {
  const { match, mine, tournament } = liveMatch;
  const won = mine && match.result?.winner === mine.username;
  return html`
    <section class="panel stack result">
      ${won ? confetti : nothing}
      <h2 class="display" tabindex="-1" data-next-step>${headline(liveMatch)}</h2>
      <p>${cause(liveMatch)}</p>
      ${ratingChangesView(liveMatch)} ${tooFastView(liveMatch)}
      ${match.practice && withHouse(match) ? nothing : rematch.view()}
      <div class="row fill">
        ${
          tournament
            ? html`<a class="button large primary" href="/tournaments/${tournament.slug}">Back to the tournament</a>`
            : nothing
        }
        ${practiceButtons(liveMatch)}
        <a class="button large" href="/">All games</a>
      </div>
    </section>
  `;
}

/** @param {LiveMatch} liveMatch */
function tooFastView(liveMatch) {
  const names = liveMatch.seats.filter(({ too_fast }) => too_fast).map(({ username }) => liveMatch.name(username));
  if (!names.length) return nothing;
  return html`<p class="quiet">${listed(names)} played faster than any person can, so this match is unrated.</p>`;
}

/** @param {import("../api/shapes.js").MatchView} match */
function withHouse({ players }) {
  return players.some(({ username }) => username === "house");
}

/** @param {import("../api/shapes.js").MatchView} match */
function canInviteAgain(match) {
  return match.you && !withHouse(match) && !match.can_review && !match.players.some(isGone);
}

/** @param {LiveMatch} liveMatch */
function practiceButtons({ match, seats: [near, far], mine }) {
  if (!near.tiles) return nothing;
  /** @type {(label: string, act: () => unknown, kind?: string) => unknown} */
  const button = (label, act, kind = "") =>
    html`<button class="button large ${kind}" @click=${pressing(act)}>${label}</button>`;
  const [own, other] = [near, far].map((seat) => awardedTiles(match, seat));
  const withFriend = canInviteAgain(match);
  const swap = () => startMatch({ opponent: far.username, tiles: other, options: match.options, public: match.public });
  const again = withFriend && match.practice ? "Try this hand on the house" : "Play this hand again";
  return [
    match.practice && !withFriend
      ? button("Play a close hand", async () => practice(await closeHand()), "primary")
      : nothing,
    withFriend ? button("Swap hands", swap) : nothing,
    button(mine ? again : `Try ${nameOf(near)}’s hand`, () => practice(own)),
    mine && withHouse(match) ? button("Swap hands", () => practice(other)) : nothing,
  ];
}

/** @param {LiveMatch} liveMatch */
function headline(liveMatch) {
  const { result, you } = liveMatch.match;
  if (!result) return "Cancelled";
  if (!result.winner) return "No winner";
  return result.winner === you ? "You win!" : `${liveMatch.name(result.winner)} wins`;
}

/** @param {LiveMatch} liveMatch */
function cause(liveMatch) {
  const { result, players, walkover, quick } = liveMatch.match;
  if (!result) return "This match was called off before it was played.";
  if (result.reason === "ruling") return "An organizer decided this match.";
  const loser = players.find(({ username }) => username !== result.winner);
  if (!result.winner || !loser) return walkover ? "Neither player showed up." : "Both players ran out of time.";
  if (walkover === "no_show" && quick) return `${liveMatch.name(loser.username)} opened no board in time.`;
  if (walkover) return `${liveMatch.name(loser.username)} ${walkover === "no_show" ? "did not show up" : "withdrew"}.`;
  const points = players.map((seat) => seat.points).toSorted((a, b) => b - a);
  return {
    points: `${points[0]} points to ${points[1]}.`,
    concession: `${liveMatch.name(loser.username)} conceded.`,
    forfeit: `${liveMatch.name(loser.username)} ran out of time.`,
  }[result.reason];
}
