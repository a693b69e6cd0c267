// Numbers, times and names as people read them.

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {number} number */
export function signed(number) {
  return String(number).replace("-", "−");
}

/** @param {string} code such as `single_elimination` */
export function sentence(code) {
  return code.charAt(0).toUpperCase() + code.slice(1).replaceAll("_", " ");
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en").format(items);
}

/** @param {{username: string, display_name?: string}} player */
export function nameOf(player) {
  return player.display_name || player.username;
}

/**
 * @param {number} ms
 * @param {number} [decimals]
 * @returns {string} such as `7:11.2`
 */
export function stopwatch(ms, decimals = 1) {
  const whole = Math.max(0, Math.floor(ms));
  const seconds = Math.floor(whole / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const head = hours ? `${hours}:${padded(minutes, 2)}` : minutes;
  const fraction = decimals ? `.${padded(whole % 1000, 3).slice(0, decimals)}` : "";
  return `${head}:${padded(seconds % 60, 2)}${fraction}`;
}

/**
 * Rounded as the server's `durations.about` does, so that a page and a message agree.
 * @param {number} ms
 */
export function timeLeft(ms) {
  const [days, hours] = [ms / 86_400_000, ms / 3_600_000].map((count) => Math.floor(count + 0.05));
  if (days >= 3) return plural(days, "day");
  return hours >= 2 ? plural(hours, "hour") : stopwatch(ms, 0);
}

/** @param {string} time in RFC 3339 */
export function dateOf(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} time in RFC 3339 */
export function dateInZone(time) {
  const parts = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short", year: "numeric" });
  return new Date(time).toLocaleString(undefined, {
    ...parts,
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/**
 * @param {number} number
 * @param {number} width
 */
function padded(number, width) {
  return String(number).padStart(width, "0");
}
