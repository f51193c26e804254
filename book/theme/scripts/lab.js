// The page `lab`, which parts/lab fills. Until then, its places say what they need.

import { part } from './load.js';
import { PAGE } from './visit.js';

export function setUpLab() {
  if (PAGE === 'lab') part('lab').then((lab) => lab.mount());
}
