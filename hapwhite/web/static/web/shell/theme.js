// Light or dark: the device's choice, until the player makes their own.
import { recall, remember } from "../lib/storage.js";
import { html } from "../lib/view.js";

export function applyTheme() {
  document.documentElement.style.colorScheme = recall("theme", "");
}

function switchTheme() {
  const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = recall("theme", device) === "dark" ? "light" : "dark";
  remember("theme", next === device ? null : next);
  applyTheme();
}

export const themeButton = html`
  <button class="bare" aria-label="Switch between light and dark" title="Light or dark" @click=${switchTheme}>
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="7.5" fill="none" stroke="currentColor" stroke-width="2" />
      <path d="M10 2.5a7.5 7.5 0 0 1 0 15z" fill="currentColor" />
    </svg>
  </button>
`;
