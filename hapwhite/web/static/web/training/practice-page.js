// One untimed board that explains every call. It needs neither an account nor the server.
import { pressing } from "../lib/controls.js";
import { onShortcut } from "../lib/keys.js";
import { chime } from "../lib/sound.js";
import { html, keyed, nothing, redraw } from "../lib/view.js";
import { plural } from "../lib/words.js";
import { playTheHouse } from "../match/start.js";
import { pickingBoard } from "../pieces/board.js";
import { callsView } from "../pieces/calls.js";
import { hapsOf, positionsOf, randomBoard, trioOf } from "../pieces/haps.js";
import { numbersChoice, showsNumbers } from "../pieces/numbers.js";
import { Picker } from "../pieces/picker.js";
import { hapLesson, hapRule, reasonsView } from "../pieces/reasons.js";

/** @type {import("../lib/router.js").Opener} */
export function practicePage({ signal }) {
  let practice = new Practice();
  const again = () => (practice = new Practice());
  onShortcut(signal, (key) => (key === "g" ? (practice.gyul(), true) : practice.picker.press(key)));
  return { title: () => "Try one board", view: () => keyed(practice, practiceView(practice, again)) };
}

class Practice {
  pieces = boardWorthPracticing();
  picker = new Picker((call) => this.#judge(call));
  /** @type {string[]} */
  found = [];
  tried = "";
  remark = "Pick three pieces that you think are a hap.";
  solved = false;

  get #left() {
    return hapsOf(this.pieces).filter((hap) => !this.found.includes(hap));
  }

  /** @param {string} call */
  #judge(call) {
    this.tried = call;
    if (this.found.includes(call)) this.remark = "You have that one already.";
    else if (!this.#left.includes(call)) this.remark = "Two alike and one odd is never a hap.";
    else {
      this.found.push(call);
      this.remark = "Yes! Find another, or call Gyul if none is left.";
    }
  }

  gyul() {
    this.solved = !this.#left.length;
    chime(this.solved ? "good" : "bad");
    this.remark = this.solved
      ? `Gyul! You found all ${this.found.length}.`
      : `Not yet: ${plural(this.#left.length, "hap")} to go. In a match, that would cost you 400 seconds.`;
    redraw();
  }

  hint() {
    const [hap] = this.#left;
    this.picker.picked = hap ? positionsOf(hap).slice(0, 2) : [];
    this.remark = hap ? "One more piece makes these two a hap." : "No hap is left. Call Gyul!";
  }
}

function boardWorthPracticing() {
  for (;;) {
    const pieces = randomBoard();
    if ([3, 4].includes(hapsOf(pieces).length)) return pieces;
  }
}

/**
 * @param {Practice} practice
 * @param {() => void} again
 */
function practiceView(practice, again) {
  const { pieces, picker, found, tried, solved } = practice;
  return html`
    <header class="page-head">
      <h1>Try one board</h1>
      <p class="quiet">Find every hap, then call Gyul: “no more”. There is no clock here.</p>
    </header>
    <div class="table">
      <section class="stage">
        ${pickingBoard(pieces, picker, showsNumbers())}
        <div class="row fill">
          ${
            solved
              ? html`
                  <button class="button large" @click=${pressing(again)}>Another</button>
                  <button class="button large primary" data-next-step @click=${pressing(playTheHouse)}>
                    Play the house
                  </button>
                `
              : html`
                  <button class="button large" @click=${pressing(() => practice.hint())}>Hint</button>
                  <button class="button large primary" @click=${() => practice.gyul()}>Gyul <kbd>G</kbd></button>
                `
          }
        </div>
      </section>
      <aside class="stack">
        <div class="panel stack" aria-live="polite">
          <h2 class=${solved ? "good" : ""}>${practice.remark}</h2>
          ${tried ? [reasonsView(trioOf(pieces, tried)), hapRule] : hapLesson}
        </div>
        ${
          found.length
            ? html`<div class="panel stack">
                <h2>Found</h2>
                ${callsView(pieces, found, picker.last.call, showsNumbers())}
              </div>`
            : nothing
        }
        ${numbersChoice()}
      </aside>
    </div>
  `;
}
