// Refusals in a player's words. The API words some for whoever writes a program, and those are told anew here.
import { plural } from "../lib/words.js";

/** @typedef {{code: string, detail: string, attr?: string | null}} Fault */

const OUT_OF_STEP = "That did not work, as this page is out of date. Reload it, and try again.";
const TOO_LONG = "That is too long. Shorten it, and try again.";

/** @type {Record<string, string>} */
const BY_CODE = {
  already_signed_in: "Someone is signed in to this account.",
  authentication_failed: "You have been signed out. Sign in again.",
  body_too_large: TOO_LONG,
  body_too_slow: "The connection is too slow.",
  color_not_offered: "That color does not touch your area. Pick another.",
  error: "Something went wrong on the server.",
  headers_too_large: TOO_LONG,
  idempotency_key_reused: OUT_OF_STEP,
  method_not_allowed: OUT_OF_STEP,
  no_email: "This site sends no e-mail.",
  not_a_start: "Pick one of the blinking cells.",
  not_authenticated: "Sign in first.",
  not_found: "There is nothing here that you can open. The link may be wrong.",
  not_while_acting: "This player is run by another account, so that cannot be done here.",
  not_your_player: OUT_OF_STEP,
  parse_error: "That holds a character that cannot be used. Type it again.",
  session_over: "This session is over, so that move was not made.",
  stale_move: "You had moved in another window, so this move was not made. The board now shows where you are.",
  start_needed: "Pick a blinking cell to start from.",
  too_many_streams: "Too many windows of this site are open. Close some.",
  unavailable: "The server is not ready.",
  unknown_field: OUT_OF_STEP,
  unknown_host: "This site is not set up for this address. Tell whoever runs it.",
  unsupported_media_type: OUT_OF_STEP,
  wrong_old_password: "That is not your current password.",
  wrong_phase: "The match is not at that point, so nothing was done.",
  wrong_round: "That round is over.",
};

/** @type {Record<string, string>} */
const FIELD_NAMES = { old_password: "current password", url: "address", email: "e-mail address" };

/**
 * @param {Fault} fault
 * @param {number} waitSeconds until the server will take it
 */
export function inPlayersWords(fault, waitSeconds) {
  if (fault.code === "throttled") return `That was too many in a short time. Try again ${after(waitSeconds)}.`;
  return BY_CODE[fault.code] ?? aboutAField(fault) ?? fault.detail;
}

/** @param {number} seconds */
function after(seconds) {
  if (seconds < 60) return seconds ? `in ${plural(seconds, "second")}` : "soon";
  const minutes = Math.ceil(seconds / 60);
  return `in ${minutes <= 90 ? plural(minutes, "minute") : plural(Math.ceil(minutes / 60), "hour")}`;
}

/**
 * @param {Fault} fault
 * @returns {string | undefined} in place of a stock message, such as "This field may not be blank"
 */
function aboutAField({ code, attr }) {
  const name = attr?.split(".").at(-1) ?? "form";
  const field = FIELD_NAMES[name] ?? name.replaceAll("_", " ");
  if (["required", "blank", "null", "empty"].includes(code)) return `Fill in the ${field}.`;
  if (["max_length", "max_string_length"].includes(code)) return `The ${field} is too long.`;
  if (code === "min_length") return `The ${field} is too short.`;
  return ["min_value", "max_value", "overflow", "invalid_choice", "not_a_list"].includes(code)
    ? `Check the ${field}.`
    : undefined;
}
