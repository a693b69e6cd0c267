import { html } from "./view.js";

/** Falls once through the nearest positioned box. */
export const confetti = html`
  <div class="confetti">${Array.from({ length: 18 }, (_, index) => html`<i .style=${`--order: ${index}`}></i>`)}</div>
`;
