import './hide-banner';

export { Panner } from 'tone/build/esm/component/channel/Panner.js';
export { Compressor } from 'tone/build/esm/component/dynamics/Compressor.js';
export { Convolver } from 'tone/build/esm/component/filter/Convolver.js';
export { Context } from 'tone/build/esm/core/context/Context.js';
export { Gain } from 'tone/build/esm/core/context/Gain.js';
export { ToneAudioBuffer } from 'tone/build/esm/core/context/ToneAudioBuffer.js';
export { setContext } from 'tone/build/esm/core/Global.js';
export { ToneBufferSource } from 'tone/build/esm/source/buffer/ToneBufferSource.js';
