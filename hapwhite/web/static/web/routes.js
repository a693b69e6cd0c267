// Which page each address shows. `hapwhite/web/urls.py` lists the same addresses for the server.
import { accountPage } from "./account/account-page.js";
import { signInPage } from "./account/sign-in-page.js";
import { homePage } from "./home/home-page.js";
import { isinglassPage } from "./isinglass/session-page.js";
import { matchPage } from "./match/match-page.js";
import { practicePage } from "./pieces/practice-page.js";
import { rulesPage } from "./home/rules-page.js";
import { problemPage } from "./shell/problem-page.js";

/** @import { Opener, Page } from "./lib/router.js" */

/** @type {Record<string, Opener>} */
const ROUTES = {
  "": homePage,
  "/account": accountPage,
  "/isinglass/{id}": isinglassPage,
  "/matches/{id}": matchPage,
  "/practice": practicePage,
  "/rules": rulesPage,
  "/sign-in": signInPage,
};

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export async function pageAt(path, signal) {
  for (const [pattern, open] of Object.entries(ROUTES)) {
    const found = new RegExp(`^${pattern.replace("{id}", "([-\\w]+)")}/?$`).exec(path);
    if (found) return (async () => open({ id: found[1], signal }))().catch(problemPage);
  }
  return problemPage(null);
}
