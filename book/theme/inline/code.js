// Puts the reader's programming language on <html> before the first paint.
// An address may name one, as in `?code=java`.

import { CODES } from '../shared/languages.js';

const root = document.documentElement;
const known = (/** @type {string | null} */ code) => CODES.find((id) => id === code);
const address = new URL(location.href);
const asked = known(address.searchParams.get('code'));
root.dataset.code = asked ?? CODES[0];
try {
  if (asked) localStorage.setItem('queens-code', asked);
  root.dataset.code = known(localStorage.getItem('queens-code')) ?? CODES[0];
  // Left in the address, it would undo a later choice at every reload.
  address.searchParams.delete('code');
  if (asked) history.replaceState(history.state, '', address);
} catch {
  // Storage may be forbidden.
}
