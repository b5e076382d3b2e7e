const decibels = (amplitude) => Math.max(-200, 20 * Math.log10(amplitude));
const BANDS = Array.from({ length: 13 }, (_, index) => 70 * 2 ** (index / 2));
const FRAME_ENDS = [0.03, 0.08, 0.16, 0.3, 0.6, 1.2, 2.4, 5];

function power(wave) {
  let sum = 0;
  for (const sample of wave) sum += sample * sample;
  return sum / wave.length;
}

/** Peak and RMS in dBFS over both channels, with the RMS of each quarter of a second. */
export function levels(buffer) {
  const waves = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const rms = (from, to) =>
    decibels(Math.sqrt((power(waves[0].subarray(from, to)) + power(waves[1].subarray(from, to))) / 2));
  const size = buffer.sampleRate / 4;
  const quarters = Array.from({ length: buffer.length / size }, (_, at) => rms(at * size, (at + 1) * size));
  const peaks = waves.map((wave) =>
    decibels(wave.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)),
  );
  return {
    peak: Math.max(...peaks),
    peaks,
    rms: rms(0, buffer.length),
    loudest: Math.max(...quarters),
    quarters,
  };
}

function bandPass(wave, radians) {
  const radius = 1 - radians / 6;
  const feedback = 2 * radius * Math.cos(radians);
  let [last, before] = [0, 0];
  return wave.map((sample) => {
    const next = sample + feedback * last - radius * radius * before;
    const passed = (next - before) * (1 - radius);
    before = last;
    last = next;
    return passed;
  });
}

/** A coarse spectrogram of length 1, so that the dot product of two says how alike they are. */
export function fingerprint(buffer, start) {
  const wave = buffer.getChannelData(0).subarray(start * buffer.sampleRate);
  const edges = [0, ...FRAME_ENDS].map((time) => Math.round(time * buffer.sampleRate));
  const cells = BANDS.flatMap((hertz) => {
    const band = bandPass(wave, (2 * Math.PI * hertz) / buffer.sampleRate);
    return FRAME_ENDS.map((_, frame) => {
      const cell = band.subarray(edges[frame], edges[frame + 1]);
      return Math.sqrt(power(cell) * cell.length);
    });
  });
  const length = Math.hypot(...cells);
  return cells.map((cell) => cell / length);
}
