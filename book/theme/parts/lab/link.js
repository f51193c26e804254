// A program in a link. It is in the fragment, which a browser sends to no server.

import { isFields } from './shelf.js';
/** @import { Fields } from './shelf.js' */

export const LINK = '#program=';

/** In bytes of UTF-8. A longer link is cut short by many of the programs that it passes through. */
export const LINK_LIMIT = 12_000;

/** Null if it is over the limit. @param {Fields} fields */
export function fragmentOf(fields) {
  const filled = Object.entries(fields).filter(([, value]) => value);
  const bytes = new TextEncoder().encode(JSON.stringify(Object.fromEntries(filled)));
  if (bytes.length > LINK_LIMIT) return null;
  return LINK + btoa(String.fromCharCode(...bytes)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Null if it is damaged, or over the limit. @param {string} fragment @returns {Fields | null} */
export function fieldsOf(fragment) {
  try {
    const binary = atob(fragment.slice(LINK.length).replaceAll('-', '+').replaceAll('_', '/'));
    if (binary.length > LINK_LIMIT) return null;
    const fields = JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))));
    return isFields(fields) && fields.source ? fields : null;
  } catch {
    return null;
  }
}
