// The page `drill`, which parts/drill fills. Until then, it shows its sample questions.

import { find } from './dom.js';
import { part } from './load.js';
import { PAGE } from './visit.js';

export function setUpDrill() {
  if (PAGE === 'drill') part('drill').then((drill) => drill.mount(find('.drill', HTMLElement)));
}
