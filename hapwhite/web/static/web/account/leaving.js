// A browser that holds an account with no password is the only way into it.
import { confirmed } from "../lib/confirm.js";
import { html, nothing } from "../lib/view.js";
import { nameOf } from "../lib/words.js";
import { me } from "./account.js";

/** @returns {string} what is lost if this browser leaves its account, if anything is */
export function lossByLeaving() {
  if (!me || me.has_password || me.managed) return "";
  return me.guest
    ? "You are a guest, with no password to come back with, so you would lose your games."
    : `You have no password to come back to ${nameOf(me)} with, and a link works only once.`;
}

/** Asks, if signing in to another account would lose the present one. */
export async function maySwitch() {
  const body = lossByLeaving();
  return !body || confirmed({ title: "Leave your games behind?", body, yes: "Leave them" });
}

export function keepFirstView() {
  const loss = lossByLeaving();
  if (!loss) return nothing;
  return html`<p class="hold">${loss} <a href="/account">Set a password first</a>.</p>`;
}
