// Sound, and light or dark: the device's choice, until the player makes their own.
import { soundIsOn, switchSound } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
import { html, redraw } from "../lib/view.js";

export function applyTheme() {
  document.documentElement.style.colorScheme = recall("theme", "");
}

function switchTheme() {
  const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = recall("theme", device) === "dark" ? "light" : "dark";
  remember("theme", next === device ? null : next);
  applyTheme();
}

export function preferencesView() {
  const waves = soundIsOn() ? "M13 7.5a4 4 0 0 1 0 5M15.5 5a7.5 7.5 0 0 1 0 10" : "M13.5 8l4 4m0-4l-4 4";
  return html`
    <div class="preferences">
      <button
        class="bare"
        aria-label="Sound"
        title="Sound"
        aria-pressed=${soundIsOn()}
        @click=${() => (switchSound(), redraw())}
      >
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path class="solid" d="M2.5 8v4h3l4 3.5v-11l-4 3.5z" />
          <path d=${waves} />
        </svg>
      </button>
      <button class="bare" aria-label="Switch between light and dark" title="Light or dark" @click=${switchTheme}>
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="7" />
          <path class="solid" d="M10 3a7 7 0 0 1 0 14z" />
        </svg>
      </button>
    </div>
  `;
}
