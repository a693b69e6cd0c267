// Which page each address shows. `hapwhite/web/urls.py` lists the same addresses for the server.
import { accountPage } from "./account/account-page.js";
import { resetPasswordPage } from "./account/reset-password-page.js";
import { signInPage } from "./account/sign-in-page.js";
import { contestPage } from "./events/contest-page.js";
import { eventsPage } from "./events/events-page.js";
import { leaderboardsPage } from "./events/leaderboards-page.js";
import { seasonPage } from "./events/season-page.js";
import { tournamentPage } from "./events/tournament-page.js";
import { homePage } from "./home/home-page.js";
import { rulesPage } from "./home/rules-page.js";
import { isinglassPage } from "./isinglass/session-page.js";
import { sharedPage } from "./isinglass/shared-page.js";
import { matchPage } from "./match-page/match-page.js";
import { watchPage } from "./match-page/watch-page.js";
import { confirmEmailPage, unsubscribePage } from "./notices/mail-pages.js";
import { noticesPage } from "./notices/notices-page.js";
import { biddingPage } from "./odds/bidding-page.js";
import { profilePage } from "./profile/profile-page.js";
import { problemPage } from "./shell/problem-page.js";
import { dailyPage } from "./training/daily-page.js";
import { practicePage } from "./training/practice-page.js";
import { sprintPage } from "./training/sprint-page.js";
import { trainingPage } from "./training/training-page.js";
import { racePage } from "./watching/race-page.js";
import { streamPage } from "./watching/stream-page.js";
import { underWayPage } from "./watching/under-way.js";

/** @import { Opener, Page } from "./lib/router.js" */

/** @type {Record<string, Opener>} */
const ROUTES = {
  "": homePage,
  "/account": accountPage,
  "/bidding": biddingPage,
  "/confirm-email": confirmEmailPage,
  "/contests/{id}": contestPage,
  "/daily": dailyPage,
  "/events": eventsPage,
  "/isinglass/{id}": isinglassPage,
  "/isinglass/{id}/beat": sharedPage,
  "/leaderboards": leaderboardsPage,
  "/matches/{id}": matchPage,
  "/matches/{id}/race": racePage,
  "/matches/{id}/stream": streamPage,
  "/matches/{id}/watch": watchPage,
  "/notices": noticesPage,
  "/players/{name}": profilePage,
  "/practice": practicePage,
  "/reset-password": resetPasswordPage,
  "/rules": rulesPage,
  "/seasons/{id}": seasonPage,
  "/sign-in": signInPage,
  "/sprints": trainingPage,
  "/sprints/{id}": sprintPage,
  "/tournaments/{id}": tournamentPage,
  "/unsubscribe": unsubscribePage,
  "/watch": underWayPage,
};

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export async function pageAt(path, signal) {
  for (const [pattern, open] of Object.entries(ROUTES)) {
    const found = new RegExp(`^${pattern.replace("{id}", "([-\\w]+)").replace("{name}", "([^/]+)")}/?$`).exec(path);
    if (found) return (async () => open({ id: found[1], signal }))().catch(problemPage);
  }
  return problemPage(null);
}
