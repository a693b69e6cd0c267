// A match, from the invitation to the result, for its players and for spectators.
import { me } from "../account/account.js";
import { pressing } from "../lib/controls.js";
import { onShortcut } from "../lib/keys.js";
import { html, nothing } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { hapLesson } from "../pieces/reasons.js";
import { Bidding } from "./bidding.js";
import { concede, decidingView, waitingView } from "./deciding.js";
import { Disputes, holdsView } from "./disputes.js";
import { invitationView } from "./invitation.js";
import { Ladder } from "./ladder.js";
import { resultView } from "./result.js";
import { historyView, revealView } from "./rounds.js";
import { scoreboardView } from "./scoreboard.js";
import { solvingView } from "./solving-view.js";
import { Solving } from "./solving.js";
import { soundChange } from "./sounds.js";
import { Table } from "./table.js";

/** @type {import("../lib/router.js").Opener} */
export async function matchPage(visit) {
  const page = new MatchPage(await Table.open(visit), sealedRoomView);
  onShortcut(visit.signal, (key) => page.press(key));
  return page;
}

export class MatchPage {
  #table;
  #disputes;
  #onlookersView;
  #solving;
  #bidding;
  #ladder;
  #roundsSeen;

  /**
   * @param {Table} table
   * @param {(table: Table) => unknown} onlookersView part 1, for someone who does not play in it
   */
  constructor(table, onlookersView) {
    this.#table = table;
    this.#onlookersView = onlookersView;
    this.#disputes = new Disputes(table);
    this.#solving = new Solving(table);
    this.#bidding = new Bidding(table);
    this.#ladder = new Ladder(table);
    this.#roundsSeen = table.match.rounds.length;
    table.live.onChange = (match, before) => {
      this.#roundsSeen = Math.min(this.#roundsSeen, match.rounds.length); // An organizer can order a replay.
      soundChange(match, before);
    };
  }

  title() {
    const { match, seats } = this.#table;
    const myMove = match.you && match.waiting_for.includes(match.you);
    return `${myMove ? "Your move · " : ""}${seats.map(nameOf).join(" v ")}`;
  }

  /** @param {string} key */
  press(key) {
    return this.#table.match.phase === "solving" && this.#solving.press(key);
  }

  view() {
    const table = this.#table;
    return html`
      ${scoreboardView(table)} ${this.#phaseView()} ${holdsView(table.match)} ${this.#disputes.view()}
      <div class="row match-foot">
        ${
          table.allows("concede")
            ? html`<button class="button subtle" @click=${pressing(() => concede(table))}>Concede</button>`
            : nothing
        }
      </div>
    `;
  }

  #phaseView() {
    const table = this.#table;
    const { phase } = table.match;
    if (phase === "invited") return invitationView(table);
    const partOne = phase === "solving" || phase === "ranking";
    if (table.mine && (partOne || (this.#solving.lingering && phase === "deciding"))) return solvingView(this.#solving);
    if (partOne) return this.#onlookersView(table);
    return html`
      <div class="table even">
        <div class="stack">${this.#partTwoView()} ${historyView(table)}</div>
        ${this.#ladder.view()}
      </div>
    `;
  }

  #partTwoView() {
    const table = this.#table;
    const { phase, round, rounds } = table.match;
    const unseen = rounds.slice(this.#roundsSeen).at(-1);
    if (unseen) return revealView(table, unseen, () => (this.#roundsSeen = rounds.length));
    if (round) return this.#bidding.view(round);
    return phase === "deciding" ? decidingView(table) : resultView(table);
  }
}

/** @param {Table} table */
function sealedRoomView(table) {
  const { id, can_review } = table.match;
  const mayCommentate = me?.organizer && can_review;
  return html`
    <section class="panel stack narrow">
      <h2>The players are solving their boards</h2>
      <p>Boards, calls and times stay secret until both are done. They will appear here by themselves.</p>
      ${waitingView(table)}
      ${mayCommentate ? html`<a class="button" href="/matches/${id}/watch">Open the commentator’s view</a>` : nothing}
      ${hapLesson}
    </section>
  `;
}
