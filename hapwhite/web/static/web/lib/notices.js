// Short messages that any page can show, and lines spoken to screen readers alone.
import { html, nothing, redraw } from "./view.js";

const SHOWN_MS = 8000;

/** @typedef {{text: string, problem?: boolean, link?: {href: string, label: string}}} Notice */

/** @type {Notice[]} */
let notices = [];
let spoken = "";
/** @type {unknown} while a page is being drawn, the notices that it has not yet given a place */
let unplaced = nothing;

/** @param {Notice} notice */
export function notify(notice) {
  notices = [...notices.filter(({ text }) => text !== notice.text).slice(-2), notice];
  setTimeout(() => dismiss(notice), SHOWN_MS);
  redraw();
}

/** @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  notify({ text: explain(error), problem: true });
}

/**
 * @param {unknown} error
 * @returns {string} a refusal's own words; a fault of ours goes to the console as well
 */
export function explain(error) {
  if (error instanceof Error && error.name === "Refusal") return error.message;
  reportError(error);
  return "Something went wrong on this page. Reload it: your games are safe on the server.";
}

/** @param {string} text */
export function speak(text) {
  spoken = text;
  redraw();
}

/** @param {Notice} notice */
function dismiss(notice) {
  notices = notices.filter((other) => other !== notice);
  redraw();
}

/**
 * Lasting notices go above a page and passing ones in a band below it, unless it calls `noticesHere`.
 * @param {unknown} lasting those that do not go by themselves
 * @param {() => unknown} pageView
 */
export function withNotices(lasting, pageView) {
  const passing = notices.map((notice) => noticeView(notice, () => dismiss(notice)));
  unplaced = html`<div class="notices" role="status">${lasting} ${passing}</div>`;
  const page = pageView();
  const [above, below] = unplaced === nothing ? [] : [lasting, passing];
  return html`
    <div class="notices above" role="status">${above}</div>
    ${page}
    <div class="notices below" role="status">${below}</div>
    <div class="unseen" aria-live="polite">${spoken}</div>
  `;
}

/** A game has them right after its controls, where they neither cover one nor move it from under a finger. */
export function noticesHere() {
  const here = unplaced;
  unplaced = nothing;
  return here;
}

/**
 * @param {Notice} notice
 * @param {() => void} close
 */
export function noticeView(notice, close) {
  return html`
    <p class="notice ${notice.problem ? "problem" : ""}">
      <span
        >${notice.text}
        ${notice.link ? html`<a href=${notice.link.href} @click=${close}>${notice.link.label}</a>` : nothing}</span
      >
      <button class="bare" aria-label="Dismiss" @click=${close}>×</button>
    </p>
  `;
}
