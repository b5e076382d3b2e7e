import { t } from '../../i18n/translate';

/** How long a download's address stays valid. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** A file that has been read. */
export interface BoardFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Opens the browser's file picker, and gives what the player chooses. */
export function pickFiles(accept: string, onPick: (files: File[]) => void): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', accept, multiple: true, hidden: true });
  input.addEventListener('change', () => onPick([...(input.files ?? [])]));
  for (const ending of ['change', 'cancel']) input.addEventListener(ending, () => input.remove());
  // iOS may collect an input that is not in the document while its picker is open.
  document.body.append(input);
  input.click();
}

/** Saves text or bytes as a file. */
export function download(name: string, contents: BlobPart, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** Takes files dropped anywhere on the page, which shows that it is ready for them while they hover. */
export function acceptDrops(onDrop: (files: File[]) => void): void {
  const showReady = (isReady: boolean): void => {
    if (isReady) document.body.dataset.dropPrompt = t('Drop files to open them');
    else delete document.body.dataset.dropPrompt;
  };
  addEventListener('dragover', (event) => {
    event.preventDefault();
    showReady(event.dataTransfer?.types.includes('Files') ?? false);
  });
  addEventListener('dragleave', () => showReady(false));
  addEventListener('drop', (event) => {
    event.preventDefault();
    showReady(false);
    onDrop([...(event.dataTransfer?.files ?? [])]);
  });
}

/** Characters that some file system refuses in a name. */
const NOT_IN_FILE_NAMES = /[\p{Cc}\\/:*?"<>|]/gu;

/** A name that every file system takes. */
export function safeFileName(name: string): string {
  return name.replace(NOT_IN_FILE_NAMES, '_').trim();
}
