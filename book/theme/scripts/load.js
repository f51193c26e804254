// Loads data and parts as classic scripts, since a page opened from a disk may not fetch a file.

import { element } from './elements.js';

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/** @type {typeof Queens.load} */
export function load(name) {
  const loading = loads.get(name) ?? new Promise((resolve, reject) => {
    const script = element('script', { src: `data/${name}.js` });
    script.onload = script.onerror = () => {
      script.remove();
      if ('value' in script) return resolve(script.value);
      loads.delete(name);
      reject(new Error(`cannot load ${script.src}`));
    };
    document.head.append(script);
  });
  loads.set(name, loading);
  return loading;
}

/** @type {typeof Queens.part} */
export const part = (name) => load(`parts/${name}`);
