// Whether the page says what each dye would claim. A player who would rather count for themselves can turn that off.
import { recall, remember } from "../lib/storage.js";
import { html, redraw } from "../lib/view.js";

export function hintsAreOn() {
  return recall("isinglass-hints", true);
}

export function switchHints() {
  remember("isinglass-hints", !hintsAreOn());
  redraw();
}

export function hintsButton() {
  return html`<button class="button hints" @click=${switchHints}>
    ${hintsAreOn() ? "Hide hints" : "Show hints"} <kbd>H</kbd>
  </button>`;
}
