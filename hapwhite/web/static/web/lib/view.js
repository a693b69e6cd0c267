// Drawing: views are functions from state to templates, and whoever changes state calls `redraw`.
import { render } from "../vendor/lit-html/lit-html.js";

export { html, nothing, svg } from "../vendor/lit-html/lit-html.js";
export { keyed } from "../vendor/lit-html/directives/keyed.js";

/** @type {() => unknown} */
let root = () => null;
let scheduled = false;

/** @param {() => unknown} view */
export function mount(view) {
  root = view;
  redraw();
}

export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(draw);
}

function draw() {
  scheduled = false;
  const [focused, stepBefore] = [document.activeElement, nextStep()];
  render(root(), document.body);
  // A keyboard player whose button has just vanished lands on what comes next, not at the top of the page.
  const adrift = focused?.matches("body, main") && stepBefore && stepBefore !== nextStep();
  if (adrift || !focused?.isConnected) (nextStep() ?? document.querySelector("main"))?.focus({ preventScroll: true });
}

/** @returns {HTMLElement | null} */
function nextStep() {
  return document.querySelector("[data-next-step]");
}

/**
 * @param {Record<string, unknown>} flags
 * @returns {string} the names whose flag is set, for a `class` attribute
 */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}
