import { SAMPLE_RATE, synthesise, type Timbre } from './synthesis';
import { Convolver, ToneAudioBuffer } from './tone';

/** A short echo of noise that darkens as it dies. */
const ECHO: Timbre = {
  hertz: 2200,
  seconds: 1.1,
  layers: [{ ratio: 1, level: 1, decay: 0.27, attack: 0.02, noise: 1.8, glide: { to: 0.3, time: 0.3 } }],
};
const EARS = [0, 1];

/** A stereo reverberation. A convolver's wave must have the context's own sample rate. */
export function createRoom(sampleRate: number): Convolver {
  const waves = EARS.map((ear) => {
    const wave = synthesise(ECHO, ear);
    return Float32Array.from(
      { length: ECHO.seconds * sampleRate },
      (_, index) => wave[Math.floor((index * SAMPLE_RATE) / sampleRate)] ?? 0,
    );
  });
  const room = new Convolver();
  room.buffer = ToneAudioBuffer.fromArray(waves);
  return room;
}
