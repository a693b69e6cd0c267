// What a friend's link opens: their score, and the way to the same boards.
import { me } from "../account/account.js";
import { playerLink } from "../account/player-link.js";
import { get } from "../api/request.js";
import { pressing } from "../lib/controls.js";
import { html, nothing } from "../lib/view.js";
import { nameOf, signed } from "../lib/words.js";
import { isinglassLesson } from "./lesson.js";
import { playAgain } from "./start.js";

/** @import { SharedSession } from "../api/shapes.js" */

/** @type {import("../lib/router.js").Opener} */
export async function sharedPage({ id, signal }) {
  const shared = await get(`isinglass/sessions/${id}/share/`, { signal });
  const { player, score, level, grade } = shared;
  return {
    title: () => `Beat ${nameOf(player)}’s score`,
    view: () => html`
      <div class="table even">
        <section class="panel stack">
          <h1 class="display">Can you beat ${signed(score)}?</h1>
          <p>
            ${playerLink(player)} scored <b>${signed(score)}</b> on five Isinglass boards at the ${level} level, which
            is ${grade} labor. ${shared.first_try ? nothing : "They may have seen these boards before."}
            ${shared.too_fast ? "It was played faster than a person can." : nothing}
          </p>
          <p>Play the same boards, unranked. After each one you can see their line beside yours.</p>
          <div class="row fill">${waysView(shared)}</div>
        </section>
        <section class="panel stack">
          <h2>How to play</h2>
          ${isinglassLesson(level)}
        </section>
      </div>
    `,
  };
}

/** @param {SharedSession} shared */
function waysView({ id, player, your_attempt }) {
  if (player.username === me?.username)
    return html`<a class="button large primary" href="/isinglass/${id}">Back to your session</a>`;
  if (your_attempt)
    return html`<a class="button large primary" href="/isinglass/${your_attempt}">Go to your attempt</a>`;
  return html`<button class="button large primary" @click=${pressing(() => playAgain(id))}>
    Play the same boards
  </button>`;
}
