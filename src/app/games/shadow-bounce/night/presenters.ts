import { NightAnnouncer } from './night-announcer';
import { NightScene } from './night-scene';
import { NightSounds } from './night-sounds';

/** What shows, sounds and tells a night run, in place of those of the other modes. */
export const NIGHT_PRESENTERS = { Scene: NightScene, EventSounds: NightSounds, Announcer: NightAnnouncer };
