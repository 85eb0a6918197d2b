import { preferences } from './preferences.svelte';

let audio: AudioContext | undefined;

/** Two soft notes. Browsers keep quiet until the page has been touched, which is fine. */
export function chime(): void {
  if (!preferences.sound) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of [587, 880].entries()) {
    const start = audio.currentTime + index * 0.13;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.07, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}
