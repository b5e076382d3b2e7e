import { SAMPLE_RATE, type Synthesiser, type Timbre } from './synthesis';

/** A short echo of noise that darkens as it dies. */
const ECHO: Timbre = {
  hertz: 2200,
  seconds: 1.1,
  layers: [{ ratio: 1, level: 1, decay: 0.27, attack: 0.02, noise: 1.8, glide: { to: 0.3, time: 0.3 } }],
};
const EARS = [0, 1];
/** The RMS to which Web Audio normalises a convolver's wave, at this sample rate. */
const CALIBRATION = { rms: 0.00125, sampleRate: 44_100 };
/** A browser prepares a convolver in one go, which for the whole echo would hold a phone for several frames. */
const SEGMENTS = 8;

/** The room's impulse response. */
export interface Echo {
  readonly ears: readonly Float32Array[];
  readonly rms: number;
}

/** A stereo reverberation. */
export interface Room {
  readonly input: AudioNode;
  readonly output: AudioNode;
}

/** Computes the room's impulse response. */
export async function computeEcho(synthesise: Synthesiser): Promise<Echo> {
  const ears: Float32Array[] = [];
  for (const ear of EARS) ears.push(await synthesise(ECHO, ear));
  const power = ears.reduce((sum, wave) => sum + meanSquare(wave), 0) / ears.length;
  return { ears, rms: Math.sqrt(power) };
}

/** Makes a room, which is silent until `addEcho`. */
export function createRoom(context: BaseAudioContext, echo: Echo): Room {
  const gain = (CALIBRATION.rms / echo.rms) * (CALIBRATION.sampleRate / context.sampleRate);
  return {
    // A delay forgets what it holds if its number of channels changes, as it would when the last note is freed.
    input: new GainNode(context, { channelCount: EARS.length, channelCountMode: 'explicit' }),
    output: new GainNode(context, { gain }),
  };
}

/** Gives a room its echo in steps, with a pause before each. Each segment of the echo is a convolver, behind a delay. */
export async function addEcho(
  { input, output }: Room,
  echo: Echo,
  pause: () => Promise<void>,
): Promise<void> {
  const { context } = input;
  const { sampleRate } = context;
  const length = Math.ceil((ECHO.seconds * sampleRate) / SEGMENTS);
  for (let segment = 0; segment < SEGMENTS; segment += 1) {
    await pause();
    const buffer = resample(echo, sampleRate, segment * length, length);
    await pause();
    input
      .connect(new DelayNode(context, { delayTime: (segment * length) / sampleRate }))
      .connect(new ConvolverNode(context, { buffer, disableNormalization: true }))
      .connect(output);
  }
}

/** A stretch of the echo at the context's own sample rate, which a convolver must have. */
function resample({ ears }: Echo, sampleRate: number, start: number, length: number): AudioBuffer {
  const buffer = new AudioBuffer({ numberOfChannels: ears.length, length, sampleRate });
  for (const [ear, wave] of ears.entries()) {
    const samples = buffer.getChannelData(ear);
    for (let index = 0; index < length; index += 1) {
      samples[index] = wave[Math.floor(((start + index) * SAMPLE_RATE) / sampleRate)] ?? 0;
    }
  }
  return buffer;
}

function meanSquare(wave: Float32Array): number {
  return wave.reduce((sum, sample) => sum + sample * sample, 0) / wave.length;
}
