// Under the board, a second press on one spot would spend a turn, or land on the button that has just come there. Nobody
// means one before they have seen what the first did, so here a double press can be much slower than elsewhere.
const DOUBLE = { ms: 800, px: 24 };

/** @type {MouseEvent | undefined} */
let last;

/** A click listener. A key's click has no `detail`, and always counts. */
export const dropSlowDoublePress = {
  capture: true,

  /** @param {MouseEvent} click */
  handleEvent(click) {
    if (!click.detail) return;
    if (last && isSecondHalf(last, click)) click.stopPropagation();
    else last = click;
  },
};

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isSecondHalf(first, second) {
  const isNear = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE.px;
  const isSameButton =
    second.target instanceof Element &&
    second.target.closest(".randomize")?.contains(/** @type {Node} */ (first.target));
  return second.timeStamp - first.timeStamp < DOUBLE.ms && (isNear || isSameButton);
}
