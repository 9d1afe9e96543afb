/** Each is its notes, in hertz, one after the other. */
const TUNES = { drop: [170], right: [523, 784], wrong: [196, 165], turn: [660, 880] };
const NOTE_SECONDS = 0.11;
const LOUDNESS = 0.05;

export type Sound = keyof typeof TUNES;

let audio: AudioContext | undefined;
let is_muted = false;

export const mute_sounds = (muted: boolean) => (is_muted = muted);

export function play_sound(sound: Sound, delay_seconds = 0) {
  // A browser would hold back what is played before the first touch or key, and then play it late.
  if (is_muted || !navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  TUNES[sound].forEach((frequency, index) => {
    const start = context.currentTime + delay_seconds + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(LOUDNESS, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 1.5 * NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 1.5 * NOTE_SECONDS);
  });
}
