// The token that this browser signs its requests with, shared by all its tabs.
import { onChangeElsewhere, recall, remember } from "../lib/storage.js";

let onLoss = () => {};

export function currentToken() {
  return recall("token", "");
}

/** @param {string | null} token */
export function keepToken(token) {
  remember("token", token);
  forgetSignOut();
}

/** Whether the last token was ended from outside. */
export function wasSignedOut() {
  return recall("signed-out", false);
}

export function forgetSignOut() {
  remember("signed-out", null);
}

/** @param {string} token one that the server no longer knows */
export function dropToken(token) {
  if (token !== currentToken()) return;
  keepToken(null);
  remember("signed-out", true);
  onLoss();
}

/** @param {() => void} listener called when the token is ended from outside, or another tab signs in or out */
export function onTokenReplaced(listener) {
  onLoss = listener;
  onChangeElsewhere("token", listener);
}
