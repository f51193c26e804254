import { languageOf } from '../../shared/languages.js';
import { KeptDraft, putAside } from './draft.js';
import { showProgress } from './progress.js';
import { reminder } from './reminder.js';
import { changedAt, everything, get, PREFIX, receive, refresh, set, watch } from './store.js';

addEventListener('storage', ({ key }) => (key === null || key.startsWith(PREFIX)) && refresh());
// A page in the back-forward cache hears no `storage` event.
addEventListener('pageshow', refresh);
addEventListener('queens-work', showProgress);
showProgress();

/** @type {Work} */
export const offered = {
  get,
  set,
  watch,
  receive,
  everything,
  changedAt,
  putAside,
  reminder,
  draft: (name, starter, onReplaced) => new KeptDraft(name, starter, onReplaced),
  pass(exercise, code, source) {
    set(`pass/${exercise}.${languageOf(code)?.extension}`, source);
  },
};
