// A soft sound for one's turn, which can be turned off.

import { recall, remember } from "../shared/memory.js";
import { byId } from "../shared/page.js";

const NOTES = [659, 880]; // Hz
const [APART, LENGTH, LOUDNESS] = [0.11, 0.35, 0.06];

/** @type {AudioContext} */
let audio = null;

export function chime() {
  if (!byId("sound").checked || audio?.state !== "running") return;
  for (const [index, frequency] of NOTES.entries()) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + index * APART;
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(LOUDNESS / 100, start + LENGTH);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + LENGTH);
  }
}

// A browser lets sound begin only on a tap.
addEventListener("click", () => byId("sound").checked && (audio ??= new AudioContext()).resume().catch(() => {}));
byId("sound").checked = recall("silent") !== "yes";
byId("sound").onchange = () => {
  remember("silent", byId("sound").checked ? null : "yes");
  chime();
};
