import { LiveList } from "../api/live-list.js";
import { Live } from "../api/live.js";
import { every } from "../lib/timing.js";
import { html } from "../lib/view.js";
import { HomeEntry } from "../training/home-entry.js";
import { loadShowcase, showcaseView } from "../watching/under-way.js";
import { gamesView } from "./games.js";
import { inviteView } from "./invite.js";
import { lobbyView } from "./lobby.js";
import { MyGames } from "./my-games.js";

const LOBBY_REFRESH_MS = 5000;

/** @type {import("../lib/router.js").Opener} */
export async function homePage({ signal }) {
  const [training, games, lobby, showcase] = await Promise.all([
    HomeEntry.load(signal),
    MyGames.load(signal),
    LiveList.load("matches/?open=true&public=true&one_each=true&limit=10", { signal }),
    Live.load(() => loadShowcase(signal), { signal }),
  ]);
  every(LOBBY_REFRESH_MS, signal, () => (lobby.live.refresh(), showcase.refresh()));
  return {
    title: () => "",
    view: () => html`
      <header class="page-head hero">
        <h1 class="display">Quick eyes, steady hands.</h1>
        <p class="quiet">Two games that you can learn in a minute. No sign-up needed.</p>
      </header>
      ${games.yourMoveView()} ${gamesView()} ${training.view()}
      <div class="columns top">
        ${games.view()} ${inviteView()}
        <div class="stack">${lobbyView(lobby)} ${showcaseView(showcase.value)}</div>
      </div>
    `,
  };
}
