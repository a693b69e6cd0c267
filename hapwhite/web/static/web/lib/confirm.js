// The question asked before anything that cannot be taken back.
import { html, redraw } from "./view.js";

/** @typedef {{title: string, body: unknown, yes: string}} Question */

/** @type {Question} */
let question = { title: "", body: "", yes: "" };

/**
 * @param {Question} asked
 * @returns {Promise<boolean>}
 */
export async function confirmed(asked) {
  question = asked;
  redraw();
  await Promise.resolve(); // The question is drawn before it is shown.
  dialog().returnValue = "";
  dialog().showModal();
  // The question was about this page, so leaving it is a no.
  const open = new AbortController();
  for (const leaving of ["popstate", "visited"])
    addEventListener(leaving, () => dialog().close(), { signal: open.signal });
  await new Promise((resolve) => dialog().addEventListener("close", resolve, { once: true }));
  open.abort();
  return dialog().returnValue === "yes";
}

function dialog() {
  return /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
}

export function questionView() {
  return html`
    <dialog aria-labelledby="question">
      <div class="stack">
        <h2 id="question">${question.title}</h2>
        <div>${question.body}</div>
        <div class="row end">
          <button class="button" @click=${() => dialog().close()}>Go back</button>
          <button class="button primary" @click=${() => dialog().close("yes")}>${question.yes}</button>
        </div>
      </div>
    </dialog>
  `;
}
