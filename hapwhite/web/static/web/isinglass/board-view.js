// The board being played, with the turns left at its top left and Randomize at its bottom right.
import { trouble } from "../api/retries.js";
import { pressing } from "../lib/controls.js";
import { noticesHere } from "../lib/notices.js";
import { html, keyed, nothing } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { clothView } from "./cloth.js";
import { hintsAreOn, hintsButton } from "./hints.js";
import { offersView, offerUnder } from "./offers.js";
import { remarksOn } from "./remarks.js";
import { originalOutcome } from "./retry.js";
import { BOARD_COUNT } from "./score.js";
import { dropSlowDoublePress } from "./slow-double-presses.js";

/** @import { PuzzlePosition } from "../api/shapes.js" */
/** @import { LiveSession } from "./live-session.js" */

/**
 * @param {LiveSession} liveSession
 * @param {PuzzlePosition} position
 * @param {() => Promise<void>} compare
 */
export function boardView(liveSession, position, compare) {
  const { turns_left: turns, number } = position;
  return html`
    <section class="workbench" aria-label="Board" aria-busy=${liveSession.moving}>
      <div class="workbench-head">
        <p class="turns-left ${turns <= 3 ? "few" : ""}"><b>${turns}</b> ${turns === 1 ? "turn" : "turns"} left</p>
        <h2>Board ${number} of ${BOARD_COUNT}</h2>
      </div>
      ${frameView(liveSession, position)}
      <div class="workbench-foot" @click=${dropSlowDoublePress}>
        ${liveSession.playable ? controlsView(liveSession, position) : outcomeView(liveSession, position, compare)}
      </div>
      ${noticesHere()}
    </section>
  `;
}

/**
 * @param {LiveSession} liveSession
 * @param {PuzzlePosition} position
 */
function frameView(liveSession, position) {
  const layout = liveSession.layoutOf(position.number);

  const extras = {
    origin: position.start,
    starts: blinking(position),
    preview: hintsAreOn() ? liveSession.preview : undefined,
  };

  /** @param {PointerEvent} event */
  const hover = (event) =>
    event.pointerType === "mouse" && liveSession.consider(offerUnder(liveSession, event)?.choice);

  // A finger cannot hover, and cells are small: its first tap shows the dye, and a second one makes it.
  /** @param {PointerEvent} event */
  const pick = (event) => {
    const offer = offerUnder(liveSession, event);
    if (offer?.move && (!offer.choice || offer.choice === liveSession.preview)) liveSession.play(offer.move);
    else liveSession.consider(offer?.choice);
  };

  return html`
    <div
      class="cloth-frame ${liveSession.preview ? "aiming" : ""}"
      data-quick="touch"
      @pointermove=${hover}
      @pointerleave=${hover}
      @pointerdown=${hover}
      @click=${pick}
    >
      ${layout ? clothView(layout, liveSession.frames[0] ?? position, extras) : nothing} ${remarksView(liveSession)}
    </div>
  `;
}

/**
 * A lone start is taken at once, but blinks until the first dye, so that the eye finds it.
 * @param {PuzzlePosition} position
 */
function blinking(position) {
  return position.start === null || (position.starts.length === 1 && isUntouched(position)) ? position.starts : [];
}

/** @param {PuzzlePosition} position */
function isUntouched({ turns_left, turn_limit }) {
  return turns_left === turn_limit;
}

/** @param {LiveSession} liveSession */
function remarksView({ made }) {
  if (!made) return nothing;
  const remarks = remarksOn(made).map((remark) => html`<b>${remark}</b>`);
  return keyed(
    made,
    html`<p class="remarks ${made.set_off.includes("brown") ? "sour" : ""}" aria-hidden="true">${remarks}</p>`,
  );
}

/**
 * @param {LiveSession} liveSession
 * @param {PuzzlePosition} position
 */
function controlsView(liveSession, position) {
  const started = position.start !== null;
  const isHeldUp = liveSession.moving && trouble();
  return html`
    <p class="prompt">
      ${isHeldUp ? "Your move is kept. The next can follow once it has been answered." : promptFor(liveSession, position)}
    </p>
    ${offersView(liveSession)} ${hintsButton()}
    <button
      class="button randomize"
      ?disabled=${!started}
      @click=${pressing(() => liveSession.play({ action: "randomize" }))}
    >
      Randomize <kbd>R</kbd>
    </button>
  `;
}

/**
 * @param {LiveSession} liveSession
 * @param {PuzzlePosition} position
 */
function promptFor({ preview }, position) {
  const byTouch = matchMedia("(pointer: coarse)").matches;
  if (position.start === null) return `${byTouch ? "Tap" : "Pick"} a blinking cell to start from.`;
  if (!isUntouched(position)) return "";
  if (!byTouch) return "Pick a color next to your area.";
  if (preview) return "Tap it again to dye.";
  return hintsAreOn() ? "Tap a color, or a cell to preview it." : "Tap a color, or a cell twice.";
}

/**
 * @param {LiveSession} liveSession
 * @param {PuzzlePosition} position
 * @param {() => Promise<void>} [compare]
 */
export function outcomeView(liveSession, { turns_left, number }, compare) {
  const cleared = liveSession.ending?.outcome === "cleared";
  return html`
    <p class="outcome">
      <b>${cleared ? "Cleared!" : "Botched"}</b>
      ${cleared ? `${plural(turns_left, "turn")} to spare` : "The turns ran out"}
      ${originalOutcome(liveSession.session, number)}
    </p>
    <div class="row fill">
      ${compare ? html`<button class="button large" @click=${pressing(compare)}>${liveSession.session.sealed ? "Replay" : "Analyze"}</button>` : nothing}
      <button class="button large primary" data-next-step @click=${pressing(() => liveSession.moveOn())}>
        ${liveSession.session.board ? "Next board" : liveSession.session.only_board ? "See the score" : "See your grade"}
        <kbd>N</kbd>
      </button>
    </div>
  `;
}
