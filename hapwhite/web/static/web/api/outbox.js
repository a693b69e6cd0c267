// The moves that the server has not answered yet. They are stored, each under its player's name, so that they outlive a
// reload and any tab can send them. A move keeps one idempotency key, and so counts once whoever sends it.
import { isStored, keysUnder, onChangeElsewhere, recall, remember } from "../lib/storage.js";
import { redraw } from "../lib/view.js";
import { spreadNews } from "./news.js";
import { Refusal } from "./refusal.js";
import { tellOfRefusal } from "./refused-moves.js";
import { newIdempotencyKey, postUnchecked } from "./request.js";
import { refuseIfStale } from "./stale-moves.js";

/** How long the tab that made a move has it to itself. */
const HEAD_START_MS = 3000;

/**
 * @typedef {object} Move
 * @property {string} game the path of its match or session
 * @property {string} route under that path
 * @property {any} body
 * @property {string} page the address of the game's page
 * @property {string} name what the player would call it, such as "Gyul on board 3"
 * @property {{number: number, deal: string}} [board] the board that was opened last, with its pieces
 */
/** @typedef {Move & {key: string, madeAt: number, doubted?: boolean}} WaitingMove */
/** @typedef {{username: string, token: string}} Sender */

/** @type {Sender} */
let sender = { username: "", token: "" };
/** @type {Set<string>} the keys of the moves that this tab is sending */
const sending = new Set();
/** @type {Map<string, (view: any) => void>} */
const answerListeners = new Map();

onChangeElsewhere("outbox:", () => {
  redraw();
  setTimeout(sendWaiting, HEAD_START_MS);
});

/**
 * Sends what waits for this player. Anyone else's moves stay until they sign in here again.
 * @param {Sender} signedIn
 */
export function openOutbox(signedIn) {
  sender = signedIn;
  sendWaiting();
}

/**
 * @param {string} slot a newer move in the same slot takes this one's place
 * @param {Move} move
 * @returns {Promise<void>} settles once the move no longer waits here. The player has been told if it was refused
 */
export function sendMove(slot, move) {
  remember(placeOf(slot), { ...move, key: newIdempotencyKey(), madeAt: Date.now() });
  redraw();
  return deliver(placeOf(slot), sender);
}

/** @param {string} slot */
export function waitingIn(slot) {
  return moveAt(placeOf(slot));
}

/**
 * Has the moves that wait there checked against their board before they are sent again, however young they are.
 * @param {string} slots how their slots begin
 */
export function doubtMovesIn(slots) {
  for (const place of keysUnder(placeOf(slots))) {
    const move = moveAt(place);
    if (move) remember(place, { ...move, doubted: true });
  }
}

/** @returns {{count: number, stored: boolean}} `stored` is false where the browser refuses storage */
export function waitingMoves() {
  const places = keysUnder(placeOf(""));
  return { count: places.length, stored: places.every(isStored) };
}

/**
 * @param {string} game
 * @param {AbortSignal} signal
 * @param {(view: any) => void} listener takes the answer to each move in that game
 */
export function onAnswer(game, signal, listener) {
  if (signal.aborted) return;
  answerListeners.set(game, listener);
  signal.addEventListener("abort", () => answerListeners.delete(game));
}

function sendWaiting() {
  for (const place of keysUnder(placeOf(""))) deliver(place, sender);
}

/**
 * @param {string} place
 * @param {Sender} from
 */
async function deliver(place, { username, token }) {
  const move = moveAt(place);
  if (!move || sending.has(token + move.key)) return;
  const stillWaits = () => moveAt(place)?.key === move.key;
  const beforeAttempt = async () => {
    await refuseIfStale(moveAt(place) ?? move, token);
    if (!stillWaits()) throw new DOMException("It was replaced, or sent by another tab.", "AbortError");
  };
  sending.add(token + move.key);
  try {
    const view = await postUnchecked(move.game + move.route, move.body, {
      key: move.key,
      token,
      insist: true,
      beforeAttempt,
    });
    const listener = username === sender.username && answerListeners.get(move.game);
    if (stillWaits()) remember(place, null);
    if (listener) listener(view);
    else spreadNews(null);
  } catch (error) {
    // A move whose token has ended is good again once its player signs in.
    if (!(error instanceof Refusal) || error.status === 401 || !stillWaits()) return;
    remember(place, null);
    tellOfRefusal(username, move, error);
    spreadNews(null);
  } finally {
    sending.delete(token + move.key);
    redraw();
  }
}

/** @param {string} slot */
function placeOf(slot) {
  return `outbox:${sender.username}:${slot}`;
}

/**
 * @param {string} place
 * @returns {WaitingMove | null}
 */
function moveAt(place) {
  return recall(place, null);
}
