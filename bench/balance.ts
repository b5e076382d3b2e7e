// Measures Adventure's boards with the bots, or with `npm run balance -- night` the night run.

await (process.argv[2] === 'night' ? import('./balance-night') : import('./balance-adventure'));

export {};
