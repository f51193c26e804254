// A file's text. The browser reads it, and where the bytes do not say how, the reader does.

const { action, element, say } = Queens;

/** @param {string} text */
export const tidied = (text) => text.replace(/\r\r\n|\r\n?/g, '\n');

/**
 * A byte order mark, as of UTF-16, overrules `encoding`. What does not fit it becomes U+FFFD.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<string>}
 */
export const decode = (bytes, encoding = 'UTF-8') => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(tidied(String(reader.result)));
  reader.onerror = () => reject(reader.error);
  reader.readAsText(new Blob([bytes]), encoding);
});

/** @param {string} text */
export const isGarbled = (text) => /[\0\ufffd]/.test(text);

/**
 * Shows a line of a garbled file in each encoding that it may be in, and lets the reader choose.
 * Null if it is text in none of them.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {(encoding: string) => void} choose
 */
export async function encodingQuestion(name, bytes, choose) {
  const encodings = bytes.includes(0) ? ['UTF-16LE', 'UTF-16BE'] : ['GBK', 'Windows-1252', 'UTF-8'];
  const texts = await Promise.all(encodings.map((encoding) => decode(bytes, encoding)));
  const choices = encodings.flatMap((encoding, at) => {
    // A file may hold U+FFFD itself, so UTF-8 stays on offer.
    if (encoding !== 'UTF-8' && isGarbled(texts[at])) return [];
    const start = Math.max(0, texts[at].search(/[^\t-~]/) - 8);
    const sample = element('code', {}, texts[at].slice(start, start + 24).replace(/\s+/g, ' '));
    return [action([sample, element('small', {}, encoding)], () => choose(encoding))];
  });
  return choices.length === 0 ? null : element('span', { class: 'files-encodings' }, element('span', {}, say('files.encoding', { name })), ...choices);
}

/** @type {Parts['files']['textOf']} */
export async function textOf(name, bytes, ask) {
  const text = await decode(bytes);
  if (!isGarbled(text)) return text;
  return new Promise((resolve) => {
    const asking = encodingQuestion(name, bytes, (encoding) => resolve(decode(bytes, encoding)));
    asking.then((question) => (question ? ask(question) : resolve(null)));
  });
}
