// Every call to the API. One that gets no answer is repeated until it does; its idempotency key makes that safe.
import { setServerTime } from "../lib/clock.js";
import { pause } from "../lib/timing.js";
import { redraw } from "../lib/view.js";
import { sentence } from "../lib/words.js";
import { tellOtherTabs } from "./tabs.js";
import { currentToken, dropToken } from "./token.js";

const API = "/api/v1/";
const PATIENCE_MS = 6000;
const LONGEST_PAUSE_MS = 2000;
const LONGEST_THROTTLE_SECONDS = 5;
const GATEWAY_FAILURES = [408, 502, 503, 504];

/** @typedef {{signal?: AbortSignal, holdMs?: number}} Options `holdMs` is how long the server may rightly take */

/** The server's "no", in its own words. */
export class Refusal extends Error {
  name = "Refusal";

  /**
   * @param {number} status
   * @param {{code: string, detail: string, attr?: string | null}[]} errors
   */
  constructor(status, errors) {
    // Only a stock message, such as "This field is required", needs its field named.
    const told = errors.map(({ attr, detail }) =>
      attr && /this field/i.test(detail) ? `${sentence(attr)}: ${detail}` : detail,
    );
    super(told.join(" "));
    this.status = status;
    this.code = errors[0].code;
  }
}

/** @type {Set<RequestInit>} */
const unanswered = new Set();

export function isCutOff() {
  return unanswered.size > 0;
}

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function get(path, options = {}) {
  return request(path, { method: "GET" }, options);
}

/**
 * @param {string} path
 * @param {object} [body]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function post(path, body = {}, options = {}) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": randomKey() };
  const answer = await request(path, { method: "POST", headers, body: JSON.stringify(body) }, options);
  tellOtherTabs("moved");
  return answer;
}

/** @param {string} path */
export function remove(path) {
  return request(path, { method: "DELETE" }, {});
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {Options} options
 */
async function request(path, init, options) {
  const token = currentToken();
  const headers = { ...init.headers, Accept: "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  // Without `no-store`, a browser makes a read wait for an earlier one of the same address, however stuck that is.
  const { status, body } = await persist(
    API + path,
    { ...init, headers, credentials: "omit", cache: "no-store" },
    options,
  );
  if (status === 401 && token && path !== "tokens/") dropToken(token);
  if (status >= 400) throw new Refusal(status, body?.errors ?? [unexplained(status)]);
  if (body?.server_time) setServerTime(body.server_time);
  return body;
}

/**
 * @param {string} url
 * @param {RequestInit} init
 * @param {Options} options
 */
async function persist(url, init, { signal, holdMs = 0 }) {
  try {
    for (let attempt = 1; ; attempt++) {
      const timeout = AbortSignal.timeout(holdMs + PATIENCE_MS * Math.min(attempt, 4));
      const answer = await exchange(url, { ...init, signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]) });
      signal?.throwIfAborted();
      if (answer && !answer.retryAfterMs) return answer;
      if (!answer && attempt > 1) unanswered.add(init);
      redraw();
      await pause(answer?.retryAfterMs ?? Math.min(100 * 2 ** attempt, LONGEST_PAUSE_MS), signal);
    }
  } finally {
    if (unanswered.delete(init)) redraw();
  }
}

/**
 * @param {string} url
 * @param {RequestInit} init
 * @returns {Promise<{status: number, body: any, retryAfterMs: number} | null>} null if the API was not reached
 */
async function exchange(url, init) {
  try {
    const response = await fetch(url, init);
    if (GATEWAY_FAILURES.includes(response.status)) return null;
    const text = await response.text();
    const isJson = text && response.headers.get("Content-Type")?.includes("json");
    const wait = response.status === 429 ? Number(response.headers.get("Retry-After")) : 0;
    const retryAfterMs = wait <= LONGEST_THROTTLE_SECONDS ? wait * 1000 : 0;
    return { status: response.status, body: isJson ? JSON.parse(text) : null, retryAfterMs };
  } catch {
    return null;
  }
}

/** @param {number} status */
function unexplained(status) {
  return { code: "error", detail: `The server answered with status ${status}. Try again in a moment.` };
}

/** `crypto.randomUUID` is missing on plain-http addresses, such as a laptop's on a local network. */
function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
