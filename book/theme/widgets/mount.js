// Brings each `.widget` of the page to life. One that cannot load its data stays a figure.

import { arrayWidget } from './array.js';
import { benchWidget } from './bench/bench.js';
import { diagonalsWidget } from './diagonals.js';
import { galleryWidget } from './gallery/gallery.js';
import { loadKit } from './kit/data.js';
import { html } from './kit/html.js';
import { say } from './kit/words.js';
import { playWidget } from './play/play.js';
import { exampleWidget } from './tour/example.js';
import { stepperWidget } from './tour/widget.js';

/**
 * @typedef {(live: HTMLElement, options: DOMStringMap, memory: Memory) => Promise<void>} Widget
 * Fills `live`, which is already on the page, according to the chapter's options.
 * If it throws on what `memory` has saved, it is started again with nothing saved.
 */

/** @param {HTMLElement} place @param {Memory} memory */
export async function mount(place, memory) {
  /** @type {Record<string, Widget>} */
  const widgets = {
    array: arrayWidget,
    bench: benchWidget,
    diagonals: diagonalsWidget,
    gallery: galleryWidget,
    play: playWidget,
    stepper: place.dataset.example ? exampleWidget : stepperWidget,
  };
  const name = place.dataset.widget ?? '';
  const live = html('div', { class: `widget-live ${name}-widget`, role: 'group', 'aria-label': say(`${name}.title`) });
  // A click anywhere in a widget gives it the keys.
  live.tabIndex = -1;
  try {
    await loadKit();
    place.append(live);
    await widgets[name](live, place.dataset, memory);
    place.classList.add('is-live');
    dispatchEvent(new Event('queens-layout'));
  } catch (error) {
    live.remove();
    place.classList.remove('wide');
    if (memory.saved === undefined) throw error;
    await mount(place, { ...memory, saved: undefined });
  }
}
