// A few soft notes, made on the spot. Nothing depends on hearing them.
import { recall, remember } from "./storage.js";

const NOTE_SECONDS = 0.09;
const MIDDLE_C = 261.63;

/** Semitones above middle C. */
const TUNES = {
  pick: [12],
  call: [16, 19],
  good: [12, 16, 19, 24],
  bad: [3, -2],
  turn: [19, 12],
};

/** @type {AudioContext | undefined} */
let audio;

export function soundIsOn() {
  return recall("sound", true);
}

export function switchSound() {
  remember("sound", !soundIsOn());
  chime("call");
}

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  // Browsers keep a page silent until it has been touched. Starting the audio device is slow, so drawing goes first.
  if (soundIsOn() && navigator.userActivation?.hasBeenActive) setTimeout(() => TUNES[tune].forEach(playNote));
}

/** Starts the audio device ahead of a timed board. */
export function warmUpSound() {
  if (soundIsOn() && navigator.userActivation?.hasBeenActive) audio ??= new AudioContext();
}

/**
 * @param {number} semitones
 * @param {number} index
 */
function playNote(semitones, index) {
  audio ??= new AudioContext();
  const at = audio.currentTime + index * NOTE_SECONDS;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: MIDDLE_C * 2 ** (semitones / 12) });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.07, at).exponentialRampToValueAtTime(0.001, at + 2 * NOTE_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + 2 * NOTE_SECONDS);
}
