// Turns the address into a page. A page loads what it needs, and lives until its visit's signal aborts.
import { redraw } from "./view.js";

/** @typedef {{id: string, signal: AbortSignal}} Visit `id` is the part of the address that names a thing */
/** @typedef {{title: () => string, view: () => unknown}} Page */
/** @typedef {(visit: Visit) => Page | Promise<Page>} Opener */

/** @type {Page | null} */
export let page = null;

/** @type {(path: string, signal: AbortSignal) => Promise<Page>} */
let pageAt;
let visit = new AbortController();

/** @param {typeof pageAt} routes */
export function startRouter(routes) {
  pageAt = routes;
  addEventListener("popstate", reopen);
  addEventListener("click", followLink);
  return reopen();
}

/**
 * @param {string} address
 * @param {{replace?: boolean}} [how]
 */
export async function navigate(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  await reopen();
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
}

export async function reopen() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const opened = await pageAt(location.pathname, signal);
  if (signal.aborted) return;
  page = opened;
  dispatchEvent(new Event("visited"));
  redraw();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || /^\/(api|admin)\//.test(link.pathname)) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}
