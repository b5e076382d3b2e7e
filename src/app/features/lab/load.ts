import { effect } from '@preact/signals';
import { t } from '../../../i18n/translate';
import { fetched } from '../../services/fetched';
import type { LabParts } from './lab-parts';

/** Fetches the lab when it is first opened. From then on it looks after itself. */
export function offerLab(parts: LabParts): void {
  const { notices, isLabOpen } = parts;
  let isRequested = false;
  const load = async (): Promise<void> => {
    isRequested = true;
    const lab = await notices.attempt('lab', t('The lab did not open'), () => fetched(import('./lab')));
    lab?.attachLab(parts);
    if (!lab) {
      isRequested = false;
      isLabOpen.value = false;
    }
  };
  effect(() => {
    if (isLabOpen.value && !isRequested) void load();
  });
}
