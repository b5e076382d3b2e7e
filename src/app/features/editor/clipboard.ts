import { msg } from '../../../i18n/translatable';
import type { Notices } from '../../services/notices';

/** What can be copied from and pasted into. */
export interface ClipboardTarget {
  /** What is selected, as text; with `isCut`, it is removed too. */
  copy(isCut: boolean): string;
  /** Throws a `Refusal` for text that is not part of a board. */
  paste(text: string): void;
}

const PLAIN_TEXT = 'text/plain';

/** The system's clipboard, and the editor's own copy for when the browser keeps that closed. */
export class EditorClipboard {
  private copied = '';
  /** Whether the last copy failed to reach the system's clipboard, which then holds something older. */
  private isSystemStale = false;

  constructor(private readonly notices: Notices) {}

  /** Copies or cuts, through a key's `transfer` if there is one. Gives whether anything was selected. */
  copy(target: ClipboardTarget, isCut: boolean, transfer?: DataTransfer | null): boolean {
    const text = target.copy(isCut);
    if (text === '') return false;
    this.copied = text;
    this.isSystemStale = !transfer;
    if (transfer) transfer.setData(PLAIN_TEXT, text);
    else void this.write(text);
    return true;
  }

  /** Pastes, from a key's `transfer` if there is one, or says why nothing could be. */
  paste(target: ClipboardTarget, transfer?: DataTransfer | null): Promise<void> {
    return this.notices.attempt('editor', msg('Nothing was pasted'), async () =>
      target.paste((transfer ? transfer.getData(PLAIN_TEXT) : await this.read()) || this.copied),
    );
  }

  private async write(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.isSystemStale = false;
    } catch {
      // The editor's own copy still pastes.
    }
  }

  private async read(): Promise<string> {
    try {
      return this.isSystemStale ? '' : await navigator.clipboard.readText();
    } catch {
      return '';
    }
  }
}
