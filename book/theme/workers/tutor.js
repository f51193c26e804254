// The tutor's WebAssembly (book/tools/wasm), away from the page's thread. It is sent its module, and then requests.

/** @type {WebAssembly.Module} */
let compiled;

/** @type {any} the exports of an instance that has not trapped */
let tutor;

let lastWords = '';

/**
 * @param {number} start
 * @param {number} length
 */
function bytesAt(start, length) {
  return new Uint8Array(tutor.memory.buffer, start >>> 0, length >>> 0);
}

/** @param {string} request */
async function replay(request) {
  lastWords = '';
  const host = {
    /** @type {(start: number, length: number) => void} */
    say: (start, length) => void (lastWords = new TextDecoder().decode(bytesAt(start, length))),
  };
  tutor ??= (await WebAssembly.instantiate(compiled, { host })).exports;
  const bytes = new TextEncoder().encode(request);
  bytesAt(tutor.reserve(bytes.length), bytes.length).set(bytes);
  tutor.replay();
  return lastWords;
}

onmessage = async ({ data }) => {
  try {
    if (typeof data === 'string') return postMessage({ done: await replay(data) });
    compiled = data.wasm;
    postMessage({ done: null });
  } catch (error) {
    // A trap leaves the instance half-way through something. A panic has said why.
    tutor = undefined;
    postMessage({ failed: lastWords || String(error) });
  }
};
