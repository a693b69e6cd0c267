// Inviting a person to a match.
import { choiceRow, formProblem, submitting } from "../lib/controls.js";
import { notify } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { html, nothing } from "../lib/view.js";
import { playsAsGuest, takeNameLink } from "../match/invitation-terms.js";
import { startMatch } from "../match/start.js";

const WHO = { link: "By link", name: "By name", anyone: "Anyone" };
const TIME_LIMITS = { live: "Right now", slow: "Over days" };
const STAKES = { rated: "Rated", unrated: "Unrated" };
const OPTIONS = { live: { solve_seconds: 45 * 60, move_seconds: 3 * 60 }, slow: {} };
const TIME_LIMIT_NOTES = {
  live: "45 minutes to solve, 3 for each bid. The invitation lapses if you leave its page.",
  slow: "Two days to solve, one for each bid.",
};
const ACTIONS = { link: "Get a link to send", name: "Send the invitation", anyone: "Wait in the lobby" };

/** @typedef {{who: keyof WHO, opponent: string, timeLimit: keyof TIME_LIMITS, stakes: keyof STAKES}} Draft */

/** @type {Draft} */
const BLANK = { who: "link", opponent: "", timeLimit: "slow", stakes: "rated" };

/** It is stored until it is sent, so that it outlasts a visit to another page, such as to take a name. */
function draft() {
  return recall("invitation", BLANK);
}

/** @param {Partial<Draft>} change */
function amend(change) {
  remember("invitation", { ...draft(), ...change });
}

export function inviteView() {
  const { who, opponent, timeLimit, stakes } = draft();
  return html`
    <form class="panel stack" @submit=${submitting(invite)}>
      <h2>Invite a person</h2>
      ${choiceRow("Invite", WHO, who, (chosen) => amend({ who: chosen }))}
      ${who === "name" ? opponentField(opponent) : nothing}
      ${choiceRow("Play", TIME_LIMITS, timeLimit, (chosen) => amend({ timeLimit: chosen }))}
      <p class="quiet">${TIME_LIMIT_NOTES[timeLimit]}</p>
      ${stakesView(who, stakes)} ${formProblem}
      <button class="button primary">${ACTIONS[who]}</button>
    </form>
  `;
}

/**
 * @param {Draft["who"]} who
 * @param {Draft["stakes"]} stakes
 */
function stakesView(who, stakes) {
  if (who === "link") return html`<p class="quiet">A match by link is private, so it is unrated.</p>`;
  return playsAsGuest()
    ? html`<p class="quiet">A guest’s matches are unrated. ${takeNameLink()} to play for a rating.</p>`
    : choiceRow("Rating", STAKES, stakes, (chosen) => amend({ stakes: chosen }));
}

/** @param {string} opponent */
function opponentField(opponent) {
  /** @param {{target: HTMLInputElement}} event */
  const keep = ({ target }) => amend({ opponent: target.value });
  return html`
    <label class="field">
      <span>Their username</span>
      <input
        name="opponent"
        value=${opponent}
        @input=${keep}
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        required
      />
    </label>
  `;
}

/** @param {Record<string, string | undefined>} fields */
async function invite({ opponent }) {
  const { who, timeLimit, stakes } = draft();
  const rated = stakes === "rated" && who !== "link" && !playsAsGuest();
  const terms = { opponent: opponent?.trim() ?? null, options: OPTIONS[timeLimit], public: who !== "link", rated };
  const match = await startMatch(terms);
  remember("invitation", null);
  if (rated && !match.rated) notify({ text: "This match is unrated, as your opponent is a guest or the house." });
}
