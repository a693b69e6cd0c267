// Signing in with a password, and signing up.
import { choiceRow, field, formProblem, submitting } from "../lib/controls.js";
import { explain } from "../lib/notices.js";
import { html, nothing } from "../lib/view.js";
import { me, signIn, signUp } from "./account.js";
import { keepFirstView, maySwitch } from "./leaving.js";
import { linkPage } from "./link-page.js";
import { moveOn } from "./onward.js";

const FORGOT = html`<a href="/reset-password">Forgot your password?</a>`;

/** @returns {string} the address of this page, set to lead back to the present one */
export function signInAddress() {
  const here = location.pathname;
  return here === "/" || here.startsWith("/sign-in") ? "/sign-in" : `/sign-in?next=${encodeURIComponent(here)}`;
}

/** @type {import("../lib/router.js").Opener} */
export async function signInPage() {
  let linkProblem = "";
  try {
    if (location.hash.length > 1) return await linkPage(location.hash.slice(1));
  } catch (error) {
    linkProblem = explain(error);
    history.replaceState(null, "", location.pathname + location.search);
  }
  /** @type {"in" | "up"} */
  let way = new URLSearchParams(location.search).has("new") ? "up" : "in";

  // A guest who signs up stays in their account.
  const switches = () => way === "in" || !me?.guest;
  const submit = submitting(async ({ username, password }) => {
    if (switches() && !(await maySwitch())) return;
    await (way === "in" ? signIn : signUp)({ username: username.trim(), password });
    await moveOn();
  });

  const view = () => html`
    <form class="panel stack narrow" @submit=${submit}>
      <h1>${way === "in" ? "Welcome back" : "Take a name"}</h1>
      ${linkProblem ? html`<p class="form-problem">${linkProblem}</p>` : nothing}
      ${choiceRow("Account", { in: "I have one", up: "I am new here" }, way, (chosen) => (way = chosen))}
      ${field("Username", { name: "username", autocomplete: "username" })}
      ${field("Password", {
        name: "password",
        type: "password",
        autocomplete: way === "in" ? "current-password" : "new-password",
      })}
      ${switches() ? keepFirstView() : nothing} ${formProblem}
      <button class="button primary">${way === "in" ? "Sign in" : "Create account"}</button>
      <p class="quiet">${way === "in" ? FORGOT : "An account gets a rating, and works on any device."}</p>
    </form>
  `;
  return { title: () => "Sign in", view };
}
