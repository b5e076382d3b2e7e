import { msg } from '../../../i18n/translatable';
import { fetched } from '../../services/fetched';
import { when } from '../../services/when';
import type { LabParts } from './lab-parts';

/** Fetches the lab when it is first opened. From then on it looks after itself. */
export function offerLab(parts: LabParts): void {
  const { notices, isLabOpen } = parts;
  const load = async (): Promise<void> => {
    const lab = await notices.attempt('lab', msg('The lab did not open'), () => fetched(import('./lab')));
    if (lab) return lab.attachLab(parts);
    isLabOpen.value = false;
    offerLab(parts);
  };
  when(() => isLabOpen.value, load);
}
