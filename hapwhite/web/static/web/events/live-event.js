// What tournaments and contests share: a live view with its standings, signing up, and withdrawing.
import { follow } from "../api/feed.js";
import { LiveList } from "../api/live-list.js";
import { Live } from "../api/live.js";
import { post } from "../api/request.js";
import { confirmed } from "../lib/confirm.js";
import { pause } from "../lib/timing.js";

/** @typedef {`tournaments/${string}/` | `isinglass/contests/${string}/`} EventPath */

/** In a large field results come in bursts, and each viewer would otherwise read the event again for every one. */
const BREATHER_MS = 1000;

/**
 * @template {import("../api/derived.js").EventView} View
 * @template Row
 */
export class LiveEvent {
  #live;

  /**
   * @template {import("../api/derived.js").EventView} View
   * @param {EventPath} path
   * @param {AbortSignal} signal
   * @param {() => Promise<View>} read
   * @returns {Promise<LiveEvent<View, any>>}
   */
  static async open(path, signal, read) {
    const options = { signal, concerns: () => false };
    const live = await Live.load(read, options);
    const event = new LiveEvent(path, live, await LiveList.load(`${path}standings/`, options));
    follow(`${path}events/`, { after: live.value.last_event, signal }, async () => {
      await event.#refresh();
      await pause(BREATHER_MS, signal);
    });
    return event;
  }

  /**
   * @param {EventPath} path
   * @param {Live<View>} live
   * @param {LiveList<Row>} standings
   */
  constructor(path, live, standings) {
    this.path = path;
    this.#live = live;
    this.standings = standings;
  }

  get view() {
    return this.#live.value;
  }

  get isEntered() {
    return Boolean(this.view.you && !this.view.you.withdrawn);
  }

  async enter() {
    await post(`${this.path}entrants/`);
    await this.#refresh();
  }

  async checkIn() {
    await post(`tournaments/${this.view.slug}/check-in/`);
    await this.#refresh();
  }

  async withdraw() {
    const body = whatLeavingMeans(this.view);
    if (!(await confirmed({ title: `Withdraw from ${this.view.name}?`, body, yes: "Withdraw" }))) return;
    await post(`${this.path}entrants/${encodeURIComponent(this.view.you?.username ?? "")}/withdraw/`);
    await this.#refresh();
  }

  #refresh() {
    return Promise.all([this.#live.refresh(), this.standings.live.refresh()]);
  }
}

/** @param {import("../api/derived.js").EventView} event */
function whatLeavingMeans(event) {
  if (event.phase === "registering") return "Your name is struck from the list, and your place may go to someone else.";
  if ("takes_late_entries" in event && !event.takes_late_entries)
    return "A match that is under way goes to your opponent, and you cannot come back.";
  return "A match that is under way goes to your opponent. Only an organizer can bring you back.";
}
