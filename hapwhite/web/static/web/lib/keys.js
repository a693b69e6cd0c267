/**
 * Gives a page its shortcuts. Typing in a field, an open dialog, a held key and the browser's own chords are left alone.
 * @param {AbortSignal} signal
 * @param {(key: string) => boolean} handle takes a lowercase key, and says whether it meant something
 */
export function onShortcut(signal, handle) {
  addEventListener("keydown", (event) => isFree(event) && handle(keyOf(event)) && event.preventDefault(), { signal });
}

/** @param {KeyboardEvent} event */
function isFree(event) {
  const typing =
    event.target instanceof Element && event.target.closest("input:not([type=radio], [type=range]), textarea, dialog");
  return !(typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey);
}

/**
 * Some layouts put other signs on the digit row, or no Latin letters at all; the key's place then decides.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
  const place = /^(?:Digit|Key)(.)$/.exec(event.code)?.[1];
  return (place && !/^[a-z\d]$/i.test(event.key) ? place : event.key).toLowerCase();
}
