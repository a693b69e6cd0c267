// This browser's side of Web Push.
import { Refusal } from "../api/refusal.js";
import { get, post } from "../api/request.js";

const WORKER = "/service-worker.js";

/** The page's Content-Security-Policy lets a script's address come only from a named policy. */
const workerAddress =
  /** @type {any} */ (window).trustedTypes
    ?.createPolicy("service-worker", { createScriptURL: () => WORKER })
    .createScriptURL("") ?? WORKER;

/** @returns {string} why this browser cannot get notices, if it cannot */
export function pushObstacle() {
  if (!isSecureContext) return "Browsers show notices only for a site that is served over https.";
  if (!("PushManager" in window && "serviceWorker" in navigator))
    return "This browser cannot show notices. On an iPhone or iPad, choose Share, then Add to Home Screen, and sign in there.";
  return Notification.permission === "denied" ? "Notices from this site are blocked in this browser’s settings." : "";
}

/** @returns {Promise<string>} why it did not work, if it did not. Call it straight from a press, as Safari demands. */
export async function switchPushOn() {
  if ((await Notification.requestPermission()) !== "granted") return "This browser was not allowed to show notices.";
  try {
    const device = /** @type {import("../api/routes.js").Body<"me/push-devices/">} */ ((await subscribe()).toJSON());
    await post("me/push-devices/", device);
    return "";
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof DOMException)) throw error;
    return "This browser could not reach its push service. A private window has none.";
  }
}

/** An earlier subscription may be another account's, or have been made with another key. */
async function subscribe() {
  await navigator.serviceWorker.register(workerAddress);
  const [{ pushManager }, { key }] = await Promise.all([navigator.serviceWorker.ready, get("push-key/")]);
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}
