// A browser may erase a site's storage: Safari does, after a week without a visit.
// So we ask it not to, and where it makes no promise, we ask the reader to export.

import { exportButton } from './notice.js';
import { changedAt, get } from './store.js';

const { element, say } = Queens;

/** After an export, nothing is said for this long. */
const DAY_MS = 24 * 3600 * 1000;

const OPENED_AT = Date.now();

/** Absent before Safari 15.2, and from a page that is not secure. @type {StorageManager | undefined} */
// eslint-disable-next-line compat/compat
const manager = navigator.storage;

/** @param {Promise<boolean> | undefined} answer */
const isYes = async (answer) => (await answer?.catch(() => false)) ?? false;

const wasPromised = isYes(manager?.persisted?.());

/** Asked once on a page. Firefox passes the question on to the reader, who may never answer. @type {Promise<unknown> | undefined} */
let asking;
let isPromised = false;

/** @type {Work['reminder']} */
export function reminder(name) {
  const text = element('span', { role: 'status' });
  const box = element('p', { class: 'work-reminder', hidden: true }, text, exportButton(text));
  const update = async () => {
    const [value, at] = [get(name), changedAt(name)];
    if (value === undefined || value?.length === 0 || (await wasPromised)) return;
    // Only once the reader has written something here, so that a question from the browser makes sense.
    if (at && at >= OPENED_AT) asking ??= isYes(manager?.persist?.()).then((answer) => (isPromised = answer));
    const exportedAt = Number(Queens.recall('exported')) || 0;
    const isDue = (at ?? 1) > exportedAt && Date.now() - exportedAt > DAY_MS;
    // Once shown it stays, to say what came of the export, and so that nothing jumps under the reader's hand.
    if (isDue && box.hidden && !isPromised) [box.hidden, text.textContent] = [false, say('work.reminder')];
    await asking;
    if (isPromised) box.hidden = true;
  };
  addEventListener('queens-work', update);
  update();
  return box;
}
