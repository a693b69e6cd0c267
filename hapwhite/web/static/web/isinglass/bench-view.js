// The board being played, with the turns left at its top left and Randomize at its bottom right.
import { pressing } from "../lib/controls.js";
import { html, keyed, nothing } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { glassView } from "./glass.js";
import { offersView, offerUnder } from "./offers.js";
import { remarksOn } from "./remarks.js";
import { BOARD_COUNT } from "./score.js";

/** @import { Position } from "./types.js" */
/** @import { Workbench } from "./workbench.js" */

/**
 * @param {Workbench} bench
 * @param {Position} position
 * @param {() => Promise<void>} compare
 */
export function benchView(bench, position, compare) {
  const { turns_left: turns, number } = position;
  return html`
    <section class="bench" aria-label="Board" aria-busy=${bench.moving}>
      <div class="bench-head">
        <p class="turns-left ${turns <= 3 ? "few" : ""}"><b>${turns}</b> ${turns === 1 ? "turn" : "turns"} left</p>
        <h2>Board ${number} of ${BOARD_COUNT}</h2>
      </div>
      ${windowView(bench, position)}
      <div class="bench-foot">
        ${bench.playable ? controlsView(bench, position) : outcomeView(bench, position, compare)}
      </div>
    </section>
  `;
}

/**
 * @param {Workbench} bench
 * @param {Position} position
 */
function windowView(bench, position) {
  const layout = bench.layoutOf(position.number);

  const extras = { origin: position.start, starts: blinking(position), preview: bench.preview };

  /** @param {PointerEvent} event */
  const hover = (event) => event.pointerType === "mouse" && bench.consider(offerUnder(bench, event)?.choice);

  // A finger cannot hover, and cells are small: its first tap shows the dye, and a second one makes it.
  /** @param {PointerEvent} event */
  const pick = (event) => {
    const offer = offerUnder(bench, event);
    if (offer?.move && (!offer.choice || offer.choice === bench.preview)) bench.play(offer.move);
    else bench.consider(offer?.choice);
  };

  return html`
    <div
      class="window ${bench.preview ? "aiming" : ""}"
      @pointermove=${hover}
      @pointerleave=${hover}
      @pointerdown=${hover}
      @click=${pick}
    >
      ${layout ? glassView(layout, bench.frames[0] ?? position, extras) : nothing} ${remarksView(bench)}
    </div>
  `;
}

/**
 * A lone start is taken at once, but blinks until the first dye, so that the eye finds it.
 * @param {Position} position
 */
function blinking(position) {
  return position.start === null || (position.starts.length === 1 && isUntouched(position)) ? position.starts : [];
}

/** @param {Position} position */
function isUntouched({ turns_left, turn_limit }) {
  return turns_left === turn_limit;
}

/** @param {Workbench} bench */
function remarksView({ made }) {
  if (!made) return nothing;
  const remarks = remarksOn(made).map((remark) => html`<b>${remark}</b>`);
  return keyed(
    made,
    html`<p class="remarks ${made.set_off.includes("brown") ? "sour" : ""}" aria-hidden="true">${remarks}</p>`,
  );
}

/**
 * @param {Workbench} bench
 * @param {Position} position
 */
function controlsView(bench, position) {
  const started = position.start !== null;
  const hint = isUntouched(position) ? "Pick a color next to your area." : "";
  return html`
    <p class="prompt">${started ? hint : "Pick a blinking cell to start from."}</p>
    ${offersView(bench)}
    <button
      class="button randomize"
      ?disabled=${!started}
      @click=${pressing(() => bench.play({ action: "randomize" }))}
    >
      Randomize <kbd>R</kbd>
    </button>
  `;
}

/**
 * @param {Workbench} bench
 * @param {Position} position
 * @param {() => Promise<void>} [compare]
 */
export function outcomeView(bench, { turns_left, number }, compare) {
  const cleared = bench.made?.outcome === "cleared";
  return html`
    <p class="outcome">
      <b>${cleared ? "Cleared!" : "Botched"}</b>
      ${cleared ? `${plural(turns_left, "turn")} to spare` : "The turns ran out"}
    </p>
    <div class="row fill">
      ${compare ? html`<button class="button large" @click=${pressing(compare)}>Compare</button>` : nothing}
      <button class="button large primary" data-next-step @click=${pressing(() => bench.moveOn())}>
        ${number < BOARD_COUNT ? "Next board" : "See your grade"} <kbd>N</kbd>
      </button>
    </div>
  `;
}
