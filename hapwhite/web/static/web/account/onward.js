import { navigate } from "../lib/router.js";

/** Goes to the page of this site that the address names as `next`, or else home. */
export function moveOn() {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  return navigate(/^(\/[-\w]+)+\/?$/.test(next) ? next : "/", { replace: true });
}
