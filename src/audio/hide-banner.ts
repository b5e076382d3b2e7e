// Tone reads this flag as it loads, so this file must be imported first.
Object.assign(globalThis, { TONE_SILENCE_LOGGING: true });
