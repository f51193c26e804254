// What the browser keeps for the site, under keys that start with `queens-`.

/**
 * What the browser holds as `queens-NAME`, or null. Storage may be forbidden.
 * @param {'localStorage' | 'sessionStorage'} storage
 * @param {string} name
 */
export function readStored(storage, name) {
  try {
    return window[storage].getItem(`queens-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {'localStorage' | 'sessionStorage'} storage
 * @param {string} name
 * @param {string | undefined} value undefined forgets it
 */
export function writeStored(storage, name, value) {
  try {
    if (value === undefined) window[storage].removeItem(`queens-${name}`);
    else window[storage].setItem(`queens-${name}`, value);
  } catch {
    // Where storage is forbidden or full, the value lasts as long as the page.
  }
}

/** @param {string | null} text */
export function parsed(text) {
  try {
    return JSON.parse(text ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {typeof Queens.recall} */
export const recall = (name) => readStored('localStorage', name);

/** @type {typeof Queens.remember} */
export const remember = (name, value) => writeStored('localStorage', name, value);
