import { get } from "../api/request.js";

/**
 * @param {Record<string, string>} filters
 * @returns {Promise<import("./types.js").Summary[]>} the newest page of them
 */
export async function listMatches(filters) {
  return (await get(`matches/?${new URLSearchParams(filters)}`)).results;
}
