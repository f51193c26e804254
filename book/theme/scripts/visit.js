// Which page this is, how the reader came to it, and what it remembers of the last visit.

import { parsed, readStored, writeStored } from './storage.js';

export const LANG = document.documentElement.lang.startsWith('zh') ? 'zh' : 'en';

/** The same in both editions, so that they share what is kept for a page. */
export const PAGE = document.body.dataset.page ?? location.pathname;

/** Where the reader was in the other edition, if the switch has just led here. */
export const switchedAt = parsed(readStored('sessionStorage', `switch/${PAGE}`));
writeStored('sessionStorage', `switch/${PAGE}`, undefined);

/** Whether the reader is carrying on, and has not just followed a link here. */
export const isResuming = switchedAt !== undefined || performance.getEntriesByType('navigation').some((visit) =>
  visit instanceof PerformanceNavigationTiming && ['reload', 'back_forward'].includes(visit.type));

/** @type {typeof Queens.memory} */
export function memory(name) {
  const key = `state/${PAGE}/${name}`;
  return {
    saved: parsed(readStored('sessionStorage', key)),
    resumes: isResuming,
    keep(state) {
      const save = () => writeStored('sessionStorage', key, JSON.stringify(state()));
      addEventListener('pagehide', save);
      // A phone drops a tab that is out of sight without a `pagehide`.
      document.addEventListener('visibilitychange', () => document.hidden && save());
    },
  };
}
