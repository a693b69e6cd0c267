// A tournament's tables, read a round and a page at a time, and only for the rounds that are on show.
import { LiveList } from "../api/live-list.js";
import { moreButton } from "../lib/controls.js";
import { report } from "../lib/notices.js";
import { html, redraw } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { pairingView } from "./pairing.js";

/** @import { NamedPairing, RoundSummary } from "../api/shapes.js" */

export class Rounds {
  #slug;
  #signal;
  /** @type {Map<number, {stamp: string, list?: LiveList<NamedPairing>, loading?: boolean}>} */
  #read = new Map();
  /** @type {Map<number, boolean>} whether the visitor last opened or closed that round */
  unfolded = new Map();

  /**
   * @param {string} slug
   * @param {AbortSignal} signal
   */
  constructor(slug, signal) {
    this.#slug = slug;
    this.#signal = signal;
  }

  /**
   * What has been read of a round so far. If that is nothing or out of date, it is read and the page is drawn again.
   * @param {RoundSummary} round
   */
  tablesOf({ number, stamp }) {
    const known = this.#read.get(number) ?? { stamp: "" };
    this.#read.set(number, known);
    if (known.stamp === stamp || known.loading) return known.list;
    known.stamp = stamp;
    if (known.list) {
      known.list.live.refresh();
      return known.list;
    }
    known.loading = true;
    LiveList.load(`tournaments/${this.#slug}/pairings/?round=${number}`, {
      signal: this.#signal,
      concerns: () => false,
    })
      .then((list) => {
        Object.assign(known, { list, loading: false });
        redraw();
      })
      .catch((error) => {
        known.loading = false;
        report(error);
      });
    return undefined;
  }

  /**
   * @param {number} number
   * @param {boolean} open
   */
  fold(number, open) {
    this.unfolded.set(number, open);
    const known = this.#read.get(number);
    if (known) known.stamp = "";
  }
}

/**
 * @param {Rounds} rounds
 * @param {RoundSummary[]} listed
 * @param {number} current the number of the round that is open at first
 * @param {boolean} commentating
 */
export function roundsView(rounds, listed, current, commentating) {
  /** @param {RoundSummary} round */
  const roundView = (round) => {
    const open = rounds.unfolded.get(round.number) ?? round.number === current;
    /** @param {Event} event */
    const toggle = (event) => {
      event.preventDefault();
      rounds.fold(round.number, !open);
      redraw();
    };
    return html`
      <details ?open=${open}>
        <summary @click=${toggle}>
          Round ${round.number} <small class="quiet">· ${plural(round.table_count, "table")}</small>
        </summary>
        ${open ? tablesView(rounds.tablesOf(round), commentating) : ""}
      </details>
    `;
  };
  return html`<section class="panel stack">
    <h2>Pairings</h2>
    ${listed.toReversed().map(roundView)}
  </section>`;
}

/**
 * @param {LiveList<NamedPairing> | undefined} list
 * @param {boolean} commentating
 */
function tablesView(list, commentating) {
  if (!list) return html`<p class="quiet">Loading…</p>`;
  return html`<div class="stack">
    <div class="pairings">${list.rows.map((pairing) => pairingView(pairing, commentating))}</div>
    ${moreButton(list)}
  </div>`;
}
