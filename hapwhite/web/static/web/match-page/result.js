import { confetti } from "../lib/confetti.js";
import { pressing } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { ratingChangesView } from "../match/rating-changes.js";
import { rematch } from "../match/start.js";
import { awardedTiles, closeHand, practice } from "../odds/hands.js";

/** @import { LiveMatch } from "../match/live-match.js" */

/** @param {LiveMatch} liveMatch */
export function resultView(liveMatch) {
  const { match, mine, tournament } = liveMatch;
  const won = mine && match.result?.winner === mine.username;
  return html`
    <section class="panel stack result">
      ${won ? confetti : nothing}
      <h2 class="display" tabindex="-1" data-next-step>${headline(liveMatch)}</h2>
      <p>${cause(liveMatch)}</p>
      ${ratingChangesView(liveMatch)}
      <div class="row fill">
        ${
          mine && match.result && !match.can_review && !match.practice
            ? html`<button class="button large primary" @click=${pressing(() => rematch(match))}>Rematch</button>`
            : nothing
        }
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
function practiceButtons({ match, seats: [near], mine }) {
  if (!near.tiles) return nothing;
  const again = html`
    <button class="button large" @click=${pressing(() => practice(awardedTiles(match, near)))}>
      ${mine ? "Play this hand again" : `Try ${nameOf(near)}’s hand`}
    </button>
  `;
  if (!match.practice) return again;
  const another = async () => practice(await closeHand());
  return html`<button class="button large primary" @click=${pressing(another)}>Play a close hand</button> ${again}`;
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
  const { result, players, walkover } = liveMatch.match;
  if (!result) return "This match was called off before it was played.";
  if (result.reason === "ruling") return "An organizer decided this match.";
  const loser = players.find(({ username }) => username !== result.winner);
  if (!result.winner || !loser) return walkover ? "Neither player showed up." : "Both players ran out of time.";
  if (walkover) return `${liveMatch.name(loser.username)} ${walkover === "no_show" ? "did not show up" : "withdrew"}.`;
  const points = players.map((seat) => seat.points).toSorted((a, b) => b - a);
  return {
    points: `${points[0]} points to ${points[1]}.`,
    concession: `${liveMatch.name(loser.username)} conceded.`,
    forfeit: `${liveMatch.name(loser.username)} ran out of time.`,
  }[result.reason];
}
