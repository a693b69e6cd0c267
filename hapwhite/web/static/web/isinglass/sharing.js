// The link with which a friend can try to beat a finished session.
import { post, remove } from "../api/request.js";
import { pressing } from "../lib/controls.js";
import { notify } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";

export class Sharing {
  #url = "";
  #liveSession;

  /** @param {import("./live-session.js").LiveSession} liveSession */
  constructor(liveSession) {
    this.#liveSession = liveSession;
  }

  view() {
    const { isOwn, session } = this.#liveSession;
    if (!isOwn || !session.grade || session.sealed) return nothing;
    const stop = html`<button class="button subtle" @click=${pressing(() => this.#stop())}>Stop sharing</button>`;
    return html`
      <div class="row fill">
        <button class="button" @click=${pressing(() => this.#share())}>
          ${this.#url ? "Copy the link" : "Share: beat my score"}
        </button>
        ${this.#url || session.shared ? stop : nothing}
      </div>
      ${this.#url ? this.#linkView() : nothing}
    `;
  }

  #linkView() {
    /** @param {Event} event */
    const selectAll = ({ target }) => /** @type {HTMLInputElement} */ (target).select();
    return html`
      <label class="field">
        <span>Anyone with this link can see your score, play these boards, and then see your moves</span>
        <input readonly .value=${this.#url} @focus=${selectAll} />
      </label>
    `;
  }

  async #share() {
    this.#url ||= (await post(`isinglass/sessions/${this.#liveSession.session.id}/share/`)).url;
    try {
      await navigator.clipboard.writeText(this.#url);
      notify({ text: "The link is copied." });
    } catch {
      // A plain-http address has no clipboard, and a browser may refuse it.
      notify({ text: "Copy the link from its box." });
    }
  }

  async #stop() {
    await remove(`isinglass/sessions/${this.#liveSession.session.id}/share/`);
    this.#url = "";
    await this.#liveSession.refresh();
    notify({ text: "The link no longer works." });
  }
}
