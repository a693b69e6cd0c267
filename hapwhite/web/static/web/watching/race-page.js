// Part 1 replayed as a race. With `?stream`, it plays by itself with nothing around it.
import { get } from "../api/request.js";
import { choiceRow } from "../lib/controls.js";
import { onShortcut } from "../lib/keys.js";
import { report } from "../lib/notices.js";
import { html, nothing, redraw } from "../lib/view.js";
import { nameOf, stopwatch } from "../lib/words.js";
import { LiveMatch } from "../match/live-match.js";
import { hasRace } from "./links.js";
import { Playback } from "./playback.js";
import { raceView, timesView } from "./race-view.js";

/** @import { MatchView, Race, RaceBoard } from "../api/shapes.js" */

const SPEEDS = { 1: "1×", 2: "2×", 5: "5×", 10: "10×" };

/** @type {import("../lib/router.js").Opener} */
export async function racePage(visit) {
  const { live } = await LiveMatch.open(visit);
  const title = () => `The race: ${live.value.players.map(nameOf).join(" v ")}`;
  if (hasRace(live.value)) return { title, view: await replay(live.value, visit.signal, { title, atOnce: false }) };

  /** @type {() => unknown} */
  let view = () => noRaceView(live.value);
  live.onChange = async (match) => {
    if (!hasRace(match)) return;
    live.onChange = () => {};
    view = (await replay(match, visit.signal, { title, atOnce: true }).catch(report)) ?? view;
    redraw();
  };
  return { title, view: () => view() };
}

/**
 * @param {MatchView} match
 * @param {AbortSignal} signal
 * @param {{title: () => string, atOnce: boolean}} how
 */
async function replay(match, signal, { title, atOnce }) {
  const names = match.players.map(nameOf);
  /** @type {Race} */
  const { boards } = await get(`matches/${match.id}/race/`, { signal });
  const playback = new Playback(boards);
  const onStream = new URLSearchParams(location.search).has("stream");
  signal.addEventListener("abort", () => playback.pause());
  onShortcut(signal, (key) => press(playback, key));
  if (onStream || atOnce) playback.play();

  /** @type {(board: RaceBoard, side: number) => boolean} */
  const isRun = (board, side) => playback.doneBy(board, side).at(-1)?.kind === "gyul";
  return () => html`
    <div class="race-page ${onStream ? "stream" : ""}">
      <h1 class=${onStream ? "unseen" : "small"}>${title()}</h1>
      <section class="panel stack">${onStream ? nothing : controlsView(playback)} ${raceView(playback, names)}</section>
      <div class="stack">
        <section class="panel stack">
          ${onStream ? nothing : settingsView(playback, boards)} ${timesView(boards, names, isRun)}
        </section>
        ${
          onStream
            ? nothing
            : html`<div class="row fill">
                ${backView(match)} <a class="button subtle" href="?stream">View for a stream</a>
              </div>`
        }
      </div>
    </div>
  `;
}

/** @param {MatchView} match */
function backView({ id }) {
  return html`<a class="button" href="/matches/${id}">Back to the match</a>`;
}

/** @param {MatchView} match */
function noRaceView(match) {
  const { practice, result, cancellation } = match;
  const toCome = !(practice || result || cancellation);
  return html`
    <section class="panel stack narrow">
      <h1 class="small">${toCome ? "No race to replay yet" : "This match has no race"}</h1>
      <p>A race can be replayed once both players have solved their boards and the tiles are awarded.</p>
      ${toCome ? html`<p class="waiting" role="status">It will start here by itself.</p>` : nothing} ${backView(match)}
    </section>
  `;
}

/**
 * @param {Playback} playback
 * @param {string} key
 */
function press(playback, key) {
  // A slider and a row of choices take the arrows for themselves.
  const stride = document.activeElement?.matches("input") ? 0 : { arrowleft: -1, arrowright: 1 }[key];
  if (stride) stepBy(playback, stride);
  else if (key === "p") toggle(playback);
  return Boolean(stride) || key === "p";
}

/** @param {Playback} playback */
function toggle(playback) {
  if (playback.playing) playback.pause();
  else playback.play();
}

/**
 * @param {Playback} playback
 * @param {number} stride
 */
function stepBy(playback, stride) {
  playback.goTo(playback.place + stride, false);
}

/** @param {Playback} playback */
function controlsView(playback) {
  const { steps, place, step, playing, atEnd } = playback;
  return html`
    <div class="race-controls" data-quick="any">
      <button class="button" @click=${() => stepBy(playback, -1)}>Previous <kbd aria-hidden="true">←</kbd></button>
      <button class="button primary" @click=${() => toggle(playback)}>
        ${playing ? "Pause" : atEnd ? "Play again" : "Play"} <kbd aria-hidden="true">P</kbd>
      </button>
      <button class="button" @click=${() => stepBy(playback, 1)}>Next <kbd aria-hidden="true">→</kbd></button>
      <input
        type="range"
        aria-label="Place in the race"
        aria-valuetext="Board ${step.board.number}, ${stopwatch(step.ms)}"
        max=${steps.length - 1}
        .value=${String(place)}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => playback.goTo(target.valueAsNumber, false)}
      />
    </div>
  `;
}

/**
 * @param {Playback} playback
 * @param {RaceBoard[]} boards
 */
function settingsView(playback, boards) {
  const numbers = Object.fromEntries(boards.map(({ number }) => [number, String(number)]));
  /** @param {string} number */
  const startOf = (number) => playback.steps.findIndex(({ board }) => board.number === Number(number));
  /** @param {string} speed */
  const setSpeed = (speed) => {
    playback.speed = Number(speed);
    playback.goTo(playback.place, playback.playing);
  };
  return html`
    ${choiceRow("Board", numbers, String(playback.step.board.number), (number) => playback.goTo(startOf(number), playback.playing))}
    ${choiceRow("Speed", SPEEDS, String(playback.speed), setSpeed)}
  `;
}
