import { chime } from "../lib/sound.js";
import { redraw } from "../lib/view.js";

/** Gathers picked positions into calls: the third pick makes one, and picking a piece again puts it back. */
export class Picker {
  /** @type {number[]} */
  picked = [];
  /** The call just made, for the board to flash. A new object each time, so that a repeat flashes too. */
  last = { call: "" };
  #onCall;

  /** @param {(call: string) => void} onCall */
  constructor(onCall) {
    this.#onCall = onCall;
  }

  /** @param {number} position */
  toggle(position) {
    const others = this.picked.filter((other) => other !== position);
    this.picked = others.length < this.picked.length ? others : [...others, position];
    chime(this.picked.length === 3 ? "call" : "pick");
    if (this.picked.length === 3) {
      this.last = { call: this.picked.toSorted().join("") };
      this.picked = [];
      this.#onCall(this.last.call);
    }
    redraw();
  }

  clear() {
    this.picked = [];
    this.last = { call: "" };
    redraw();
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it is one of the picker's
   */
  press(key) {
    if (/^[1-9]$/.test(key)) this.toggle(Number(key));
    else if (key === "escape" || key === "backspace") this.clear();
    else return false;
    return true;
  }
}
