import { AudioGraph } from '../../../src/audio/audio-graph';
import { COMPOSITIONS } from '../../../src/audio/compositions';
import { Sound } from '../../../src/audio/sound';
import { synthesise } from '../../../src/audio/synthesis';
import { computeWaves } from '../../../src/audio/waves';
import { fingerprint, levels } from './measure';

const SAMPLE_RATE = 24_000;
const TICK = 0.25;
const waves = computeWaves(async (...recipe) => synthesise(...recipe));

async function openSound(context) {
  const sound = await Sound.open(context, await waves);
  await sound.built;
  return sound;
}

/** Renders the game's graph, pausing at each tick to make the calls `[time, method, ...values]` then due. */
async function render(seconds, calls) {
  const offline = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const graph = new AudioGraph(offline, await waves);
  await graph.addEcho(async () => {});
  const tick = (now) => {
    for (const [time, method, ...values] of calls) if (time === now) graph[method](...values);
    graph.advance();
  };
  const pauses = [];
  for (let now = 0; now < seconds; now += TICK) {
    pauses.push(
      offline
        .suspend(now)
        .then(() => tick(now))
        .finally(() => offline.resume()),
    );
  }
  const [buffer] = await Promise.all([offline.startRendering(), ...pauses]);
  return buffer;
}

/** Keeps the set of nodes that are connected to something. */
function watchConnections() {
  const connected = new Set();
  const { connect, disconnect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (...values) {
    connected.add(this);
    return connect.apply(this, values);
  };
  AudioNode.prototype.disconnect = function (...values) {
    connected.delete(this);
    return disconnect.apply(this, values);
  };
  return connected;
}

Object.assign(window, {
  harness: { COMPOSITIONS, openSound, render, levels, fingerprint, watchConnections },
});
