import { type BoardSet, SET_ENDING, writeSetFile } from '../../../formats/board-set';
import { titleOf } from '../../../formats/site/page';
import { msg, type Translatable } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { fetched } from '../../services/fetched';
import { download, safeFileName } from '../../services/file-dialogs';
import type { Editor } from './editor';
import { playableSet } from './playable-set';

const TOPIC = 'set';

/** Starts a test run of the set in hand. */
export function testSet(editor: Editor): Promise<void> {
  return withSet(editor, msg('This set cannot be played yet'), (set) => {
    if (editor.isOpen) editor.parts.runs.tryOut(set);
  });
}

/** Downloads the set in hand as one file. */
export function saveSetFile(editor: Editor): Promise<void> {
  return withSet(editor, msg('The set was not saved'), (set) =>
    download(stemOf(set) + SET_ENDING, writeSetFile(set)),
  );
}

/** Downloads the site of the set in hand, as the zip that the `export` command makes. */
export function downloadSite(editor: Editor): Promise<void> {
  return withSet(editor, msg('The site was not made'), async (set) => {
    const zip = fetched(import('./site-zip')).then(({ zipOfSite }) => zipOfSite(set));
    if (await editor.parts.tasks.waitFor(t('Making the site'), zip))
      download(`${stemOf(set)}.zip`, await zip, 'application/zip');
  });
}

/** Deletes the set in hand, and offers to bring it back. */
export function removeSet({ sets, parts: { notices } }: Editor): void {
  const set = sets.current;
  const topic = `deleted ${set.id}`;
  const undo = (): void => {
    sets.put(set);
    notices.dismiss(topic);
  };
  sets.remove(set);
  const details = [msg('Its boards are still in the library.')];
  notices.note(topic, set.title ? msg('Deleted {name}', { name: set.title }) : msg('Deleted the set'), {
    details,
    action: { label: msg('Undo'), onPress: undo },
  });
}

async function withSet(
  editor: Editor,
  heading: Translatable,
  task: (set: BoardSet) => unknown,
): Promise<void> {
  await editor.parts.notices.attempt(TOPIC, heading, async () => task(await playableSet(editor)));
}

function stemOf(set: BoardSet): string {
  return safeFileName(titleOf(set));
}
