// The widgets' script and styles, for a part that draws with them.

import { find } from './dom.js';
import { element } from './elements.js';

/** @type {Promise<Widgets> | undefined} */
let widgetsLoading;

/** Puts a script or a style sheet after the site's own sheet, as on a page with a widget. @param {HTMLElement} asset */
function addAsset(asset) {
  return new Promise((resolve, reject) => {
    asset.onload = resolve;
    asset.onerror = () => {
      asset.remove();
      reject(new Error(`cannot load ${asset.getAttribute('src') ?? asset.getAttribute('href')}`));
    };
    find('link[href$="/site.css"]', HTMLElement).after(asset);
  });
}

async function addWidgets() {
  const [sheet, script] = ['../assets/widgets.css', '../assets/widgets.js'];
  const own = document.querySelector(`script[src="${script}"][defer]`);
  if (own && !('QUEENS_WIDGETS' in window) && document.readyState !== 'complete') {
    await new Promise((resolve) => addEventListener('load', resolve));
  }
  await Promise.all([
    document.querySelector(`link[href="${sheet}"]`) ?? addAsset(element('link', { rel: 'stylesheet', href: sheet })),
    'QUEENS_WIDGETS' in window || addAsset(element('script', { src: script })),
  ]);
  await QUEENS_WIDGETS.loadKit();
  return QUEENS_WIDGETS;
}

/** @type {typeof Queens.widgets} */
export function loadWidgets() {
  widgetsLoading ??= addWidgets().catch((error) => {
    widgetsLoading = undefined;
    throw error;
  });
  return widgetsLoading;
}
