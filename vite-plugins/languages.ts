import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { compileMessage } from '../src/i18n/compile-message.ts';
import { allMessages, messagesIn } from './find-messages.ts';

const LANGUAGE_URL = /\/res\/languages\/([\w-]+)\.json\?url$/;
const HASH_LENGTH = 8;

/** Swaps each message's English for a number, and builds each language as a list of parsed messages in that order. */
export function languages(): Plugin {
  let sources: string[] = [];
  return {
    name: 'languages',
    apply: 'build',
    enforce: 'pre',
    buildStart() {
      sources = allMessages();
    },
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/ },
      handler: (code, path) =>
        messagesIn(path, code)
          .sort((a, b) => b.start - a.start)
          .reduce(
            (rest, { english, start, end }) =>
              rest.slice(0, start) + sources.indexOf(english) + rest.slice(end),
            code,
          ),
    },
    load: {
      filter: { id: LANGUAGE_URL },
      handler(id) {
        const { messages, boards } = JSON.parse(readFileSync(id.replace('?url', ''), 'utf8'));
        const source = JSON.stringify({
          messages: sources.map((english) => compileMessage(messages[english] || english)),
          boards,
        });
        const hash = createHash('sha256').update(source).digest('hex').slice(0, HASH_LENGTH);
        const fileName = `languages/${LANGUAGE_URL.exec(id)?.[1]}.${hash}.json`;
        this.emitFile({ type: 'asset', fileName, source });
        return { code: `export default './${fileName}';`, moduleType: 'js' };
      },
    },
  };
}
