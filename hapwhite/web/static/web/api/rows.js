import { getUnchecked } from "./request.js";

/** @import { Known, Row } from "./routes.js" */

const LARGEST_PAGE = 100;
/** So that a few rows which are not kept cost no second request. */
const SPARE_ROWS = 20;

/**
 * Reads a list until it has `count` rows to keep, or else to its end.
 * @template {string} Path
 * @param {Known<"GET", Path>} path
 * @param {Record<string, string>} filters
 * @param {{signal: AbortSignal, count?: number, keep?: (row: Row<Path>) => boolean}} options
 * @returns {Promise<Row<Path>[]>}
 */
export async function readRows(path, filters, { signal, count = Infinity, keep = () => true }) {
  const rows = [];
  let query = `?${new URLSearchParams({ ...filters, limit: String(Math.min(count + SPARE_ROWS, LARGEST_PAGE)) })}`;
  while (query && rows.length < count) {
    const page = await getUnchecked(path + query, { signal });
    rows.push(...page.results.filter(keep));
    query = page.next && new URL(page.next).search;
  }
  return rows;
}
