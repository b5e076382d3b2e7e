import { t } from '../../src/i18n/translate';

/** A board's reading, with its warnings as a user reads them. */
export const worded = (reading) => ({ ...reading, warnings: reading.warnings.map((warning) => t(warning)) });

/** The notices on screen, as a user reads them. */
export const shownNotices = (notices) =>
  notices.shown.value.map((notice) => ({
    ...notice,
    heading: t(notice.heading),
    details: notice.details?.map((detail) => t(detail)),
    action: notice.action && { ...notice.action, label: t(notice.action.label) },
  }));
