// Every call to the API. One that gets no answer is repeated until it does; its idempotency key makes that safe.
import { setServerTime } from "../lib/clock.js";
import { nullIfRefused } from "./refusal.js";
import { sendUntilAnswered } from "./retries.js";
import { tellOtherTabs } from "./tabs.js";
import { currentToken, dropToken } from "./token.js";

export const API = "/api/v1/";

/** @import { Answer, Body, Known } from "./routes.js" */
/** @typedef {import("./retries.js").Retrying & {token?: string}} Options `token` stands in for the browser's own */

/**
 * @template {string} Path
 * @param {Known<"GET", Path>} path
 * @param {Options} [options]
 * @returns {Promise<Answer<"GET", Path>>}
 */
export function get(path, options) {
  return getUnchecked(path, options);
}

/**
 * @template {string} Path
 * @param {Known<"POST", Path>} path
 * @param {Body<Path>} [body]
 * @param {Options} [options]
 * @returns {Promise<Answer<"POST", Path>>}
 */
export function post(path, body, options) {
  return postUnchecked(path, body, options);
}

/**
 * This and `postUnchecked` are for a path that the server or storage gave. Only this folder may use them.
 * @param {string} path
 * @param {Options} [options]
 */
export function getUnchecked(path, options) {
  return request(path, { method: "GET" }, { insist: true, ...options });
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {Options & {key?: string}} [options]
 */
export async function postUnchecked(path, body, { key = newIdempotencyKey(), ...options } = {}) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  const answer = await request(path, { method: "POST", headers, body: JSON.stringify(body ?? {}) }, options);
  tellOtherTabs("moved");
  return answer;
}

/**
 * What is not there may have been deleted by a try whose answer was lost.
 * @template {string} Path
 * @param {Known<"DELETE", Path>} path
 */
export function remove(path) {
  return request(path, { method: "DELETE" }, {}).catch(nullIfRefused(404));
}

/**
 * A sign-up's key must have 32 characters. `crypto.randomUUID` is missing on plain-http addresses, such as a laptop's
 * on a local network.
 */
export function newIdempotencyKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {Options} options
 */
async function request(path, init, { token = currentToken(), ...retrying }) {
  const headers = { ...init.headers, Accept: "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  // Without `no-store`, a browser makes a read wait for an earlier one of the same address, however stuck that is.
  const { body, refusal } = await sendUntilAnswered(
    API + path,
    { ...init, headers, credentials: "omit", cache: "no-store" },
    retrying,
  );
  if (refusal?.status === 401 && token) dropToken(token);
  if (refusal) throw refusal;
  if (body?.server_time) setServerTime(body.server_time);
  return body;
}
