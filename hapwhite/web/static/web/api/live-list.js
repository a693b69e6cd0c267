import { Live } from "./live.js";
import { getUnchecked } from "./request.js";

/** @import { Known, Row } from "./routes.js" */

/**
 * A list that the API gives a page at a time, kept fresh as far as it has been read.
 * @template T
 */
export class LiveList {
  #extent;

  /**
   * @template {string} Path
   * @param {Known<"GET", Path>} path
   * @param {Parameters<typeof Live.load>[1]} options
   * @returns {Promise<LiveList<Row<Path>>>}
   */
  static async load(path, { signal, concerns }) {
    const extent = { pages: 1 };
    return new LiveList(await Live.load(() => readPages(path, extent.pages, signal), { signal, concerns }), extent);
  }

  /**
   * @param {Live<{rows: T[], hasMore: boolean}>} live
   * @param {{pages: number}} extent
   */
  constructor(live, extent) {
    this.live = live;
    this.#extent = extent;
  }

  get rows() {
    return this.live.value.rows;
  }

  get hasMore() {
    return this.live.value.hasMore;
  }

  readMore() {
    this.#extent.pages++;
    return this.live.refresh();
  }
}

/**
 * @param {string} path
 * @param {number} count
 * @param {AbortSignal} signal
 */
async function readPages(path, count, signal) {
  let page = await getUnchecked(path, { signal });
  const rows = [...page.results];
  for (let read = 1; read < count && page.next; read++) {
    // `next` names the server's public address, which need not be the one that this page was opened at.
    page = await getUnchecked(path.split("?")[0] + new URL(page.next).search, { signal });
    rows.push(...page.results);
  }
  return { rows, hasMore: Boolean(page.next) };
}
