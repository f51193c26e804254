// Gives the reader a file that the page has made.

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  // The address is not revoked: a phone may ask the reader first, and read it much later.
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name }).click();
}
