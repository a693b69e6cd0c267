// What this browser's tabs tell each other.
//
// A browser opens only six connections to a host, and a waiting feed holds one. So that open tabs can never keep a move
// from leaving, only the tab that was used last may wait on the server: it "has the line". The others ask now and then.
const channel = new BroadcastChannel("hapwhite");

/** @typedef {"moved" | "took-line"} Message */

export let hasLine = false;
let turn = new AbortController();

/** @returns {AbortSignal} aborts when this tab next takes or loses the line */
export function lineChange() {
  return turn.signal;
}

/** @param {Message} message */
export function tellOtherTabs(message) {
  channel.postMessage(message);
}

/**
 * @param {Message} message
 * @param {() => void} listener
 */
export function onOtherTab(message, listener) {
  channel.addEventListener("message", ({ data }) => data === message && listener());
}

export function shareLine() {
  onOtherTab("took-line", () => setLine(false));
  for (const use of ["focus", "pointerdown", "keydown", "visibilitychange"]) addEventListener(use, takeLine);
  takeLine();
}

function takeLine() {
  if (hasLine || document.hidden) return;
  tellOtherTabs("took-line");
  setLine(true);
}

/** @param {boolean} held */
function setLine(held) {
  if (held === hasLine) return;
  hasLine = held;
  turn.abort();
  turn = new AbortController();
}
