/**
 * Waits, but no longer than until the signal aborts or the device comes back online.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
    addEventListener("online", end);

    function end() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      removeEventListener("online", end);
      resolve();
    }
  });
}

/**
 * @param {number} ms
 * @param {AbortSignal} signal
 * @param {() => void} work done at that interval while the tab can be seen
 */
export function every(ms, signal, work) {
  if (signal.aborted) return;
  const timer = setInterval(() => document.hidden || work(), ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
