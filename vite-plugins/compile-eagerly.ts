import type { Plugin } from 'vite';

/** It counts only before all code, where Vite leaves no room for a banner. */
const HINT = '//# allFunctionsCalledOnLoad\n';

/** Has Chromium compile each script as it downloads, off the main thread, and not each function at its first call in play. */
export function compileEagerly(): Plugin {
  return {
    name: 'compile-eagerly',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) if (file.type === 'chunk') file.code = HINT + file.code;
      },
    },
  };
}
