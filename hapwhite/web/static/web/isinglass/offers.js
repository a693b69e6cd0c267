// The moves on offer, and how a key, a button or a cell picks one.
import { pressing } from "../lib/controls.js";
import { classes, html, nothing } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { hintsAreOn } from "./hints.js";
import { badgeView, colorIcon, iconView, SPECIALS } from "./symbols.js";

/** @import { Color } from "../api/derived.js" */
/** @import { DyeChoice, PuzzleMoveRequest, PuzzlePosition } from "../api/shapes.js" */
/** @import { LiveSession } from "./live-session.js" */
/** @typedef {{colors: Color[], move?: PuzzleMoveRequest, choice?: DyeChoice}} Offer one without a move cannot be taken now */

/**
 * @param {PuzzlePosition} position
 * @param {Color[]} palette
 * @returns {Offer[]} in the order of their digit keys. A color keeps its key and its place, on offer or not
 */
function offersIn({ start, starts, colors, choices }, palette) {
  if (start === null)
    return starts.map((cell) => ({ colors: [colors[cell] ?? palette[0]], move: { action: "start", cell } }));
  /** @type {(choice: DyeChoice) => Offer} */
  const offer = (choice) => ({ colors: choice.colors, choice, move: { action: "dye", cell: choice.cell } });
  const plain = palette.map((color) => {
    const choice = choices.find((each) => each.colors.join() === color);
    return choice ? offer(choice) : { colors: [color] };
  });
  return [...plain, ...choices.filter((choice) => choice.colors.length > 1).map(offer)];
}

/** @param {LiveSession} liveSession */
function offersOn(liveSession) {
  return liveSession.playable ? offersIn(liveSession.playable, liveSession.session.palette) : [];
}

/**
 * @param {LiveSession} liveSession
 * @param {string} key
 * @returns {boolean} whether it meant something
 */
export function pressOffer(liveSession, key) {
  const move = /^[1-9]$/.test(key) && offersOn(liveSession)[Number(key) - 1]?.move;
  if (move) liveSession.play(move);
  return Boolean(move);
}

/**
 * Any unclaimed cell stands for the dye of its color.
 * @param {LiveSession} liveSession
 * @param {Event} event
 */
export function offerUnder(liveSession, { target }) {
  const cell = Number((target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell")) || NaN);
  const position = liveSession.playable;
  if (!position || position.area.includes(cell)) return undefined;
  const offers = offersOn(liveSession);
  const exact = offers.find(({ move }) => move && "cell" in move && move.cell === cell);
  return exact ?? offers.find(({ choice }) => choice && choice.colors.join() === position.colors[cell]);
}

/** @param {LiveSession} liveSession */
export function offersView(liveSession) {
  /** @type {(offer: Offer, index: number) => unknown} */
  const button = ({ colors, move, choice }, index) => html`
    <button
      class="dye ${colors.length > 1 ? "clear" : colors[0]} ${classes({ considered: choice && choice === liveSession.preview })}"
      aria-label=${move?.action === "start" ? `Start ${index + 1}, on ${colors[0]}` : dyeName(colors, choice)}
      aria-disabled=${!move}
      @click=${pressing(() => move && liveSession.play(move))}
      @pointerenter=${() => liveSession.consider(choice)}
      @pointerleave=${() => liveSession.consider(undefined)}
      @focus=${() => liveSession.consider(choice)}
      @blur=${() => liveSession.consider(undefined)}
    >
      ${colorIcon(colors)} ${figureOn({ colors, move, choice }, index)}
      ${choice ? html`<kbd>${index + 1}</kbd>` : nothing}
      <span class="sets-off"
        >${hintsAreOn() ? choice?.sets_off.map((kind) => iconView(badgeView({ kind }))) : nothing}</span
      >
    </button>
  `;
  return html`
    <div class="dyes" role="group" aria-label="Dyes" tabindex="-1" data-next-step>
      ${offersOn(liveSession).map(button)}
    </div>
  `;
}

/**
 * @param {Offer} offer
 * @param {number} index
 */
function figureOn({ move, choice }, index) {
  if (!choice) return html`<b>${move ? index + 1 : "–"}</b>`;
  return hintsAreOn() ? html`<b>+${choice.gains.length}</b>` : nothing;
}

/**
 * @param {string[]} colors
 * @param {DyeChoice | undefined} choice
 */
function dyeName(colors, choice) {
  const name = `Dye ${colors.join(" and ")}`;
  if (!choice) return `${name}: does not touch your area`;
  if (!hintsAreOn()) return name;
  const setsOff = choice.sets_off.map((kind) => `, sets off ${SPECIALS[kind].name}`).join("");
  return `${name}: ${plural(choice.gains.length, "cell")}${setsOff}`;
}
