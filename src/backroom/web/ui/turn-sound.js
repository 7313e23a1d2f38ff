/** The sound of your turn, and its switch. */

import { recall, remember } from "../net/storage.js";
import { h } from "./dom.js";
import { inputOf } from "./fields.js";

const NOTES_HZ = [659.25, 880];
const STEP_S = 0.13;
const RING_S = 0.55;
const STALE_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;
let rest = 0;

/** Runs the audio device for a moment only, since it keeps a phone awake. */
async function wake() {
  audio ??= new AudioContext();
  await audio.resume();
  clearTimeout(rest);
  rest = setTimeout(() => audio?.suspend(), 2000 * RING_S);
  return audio;
}

/** Safari lets a page sound only once its audio has been started by a touch. */
export function primeChime() {
  const prime = () => recall("sound", true) && wake().catch(() => {});
  addEventListener("click", prime, { once: true });
}

export async function chime() {
  if (!recall("sound", true)) return;
  const asked = Date.now();
  const sound = await wake().catch(() => null);
  if (!sound || Date.now() - asked > STALE_MS) return; // the browser held it back until a touch
  NOTES_HZ.forEach((frequency, n) => {
    const at = sound.currentTime + n * STEP_S;
    const tone = new OscillatorNode(sound, { frequency });
    const volume = new GainNode(sound, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.16, at + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, at + RING_S);
    tone.connect(volume).connect(sound.destination);
    tone.start(at);
    tone.stop(at + RING_S);
  });
}

export function soundSwitch() {
  const onchange = (/** @type {Event} */ event) => {
    remember("sound", inputOf(event).checked);
    chime();
  };
  const box = h("input", { type: "checkbox", checked: recall("sound", true), onchange });
  return h("div.field", h("label.check", box, "Play a sound when it is my turn"));
}
