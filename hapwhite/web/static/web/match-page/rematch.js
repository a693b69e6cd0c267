// The way from a result to the next match between the same two, and how that one stands.
import { isGone } from "../account/player-link.js";
import { Live } from "../api/live.js";
import { pressing } from "../lib/controls.js";
import { report } from "../lib/notices.js";
import { html, nothing, redraw } from "../lib/view.js";
import { listMatches } from "../match/lists.js";
import { rematch } from "../match/start.js";

export class Rematch {
  #liveMatch;
  #asked = false;
  /** @type {Live<import("../api/shapes.js").MatchSummary[]> | undefined} */
  #standing;

  /** @param {import("../match/live-match.js").LiveMatch} liveMatch */
  constructor(liveMatch) {
    this.#liveMatch = liveMatch;
  }

  view() {
    const liveMatch = this.#liveMatch;
    const { match, mine, seats } = liveMatch;
    if (!mine || !match.result || match.can_review || seats.some(isGone)) return nothing;
    if (!this.#asked) this.#follow().catch(report);
    const [note, label] = this.#words();
    return html`
      ${note ? html`<p role="status"><b>${note}</b></p>` : nothing}
      <button class="button large primary" @click=${pressing(() => rematch(match))}>${label}</button>
    `;
  }

  async #follow() {
    const { match, signal } = this.#liveMatch;
    this.#asked = true;
    this.#standing = await Live.load(() => listMatches({ rematch_of: match.id }, signal), { signal });
    redraw();
  }

  #words() {
    const [next] = this.#standing?.value ?? [];
    if (!next) return ["", "Rematch"];
    if (next.phase !== "invited") return ["Your rematch is under way.", "Open the rematch"];
    if (next.invited_by === next.you) return ["You have offered a rematch.", "Open the rematch"];
    return [`${this.#liveMatch.name(next.invited_by)} offers a rematch.`, "Accept the rematch"];
  }
}
