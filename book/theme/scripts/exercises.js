// A code exercise is a listing of its starter until it comes near the window. Then parts/practice takes it over.

import { whenNear } from './dom.js';
import { part } from './load.js';
import { currentPlace, holdPlace } from './place.js';
import { isResuming, memory, PAGE, switchedAt } from './visit.js';

export function setUpExercises() {
  // The whole book on one page is for paper.
  if (PAGE === 'print') return;
  // If the scripts cannot be had, the listing stays, and coming near it again tries again.
  whenNear('.practice', (place) => part('practice').then((practice) => practice.open(place), () => {}));

  // The browser comes back to a height on the page, and editors and verdicts have changed what is there.
  const { saved, keep } = memory('among-exercises');
  keep(() => (document.querySelector('.practice.is-live') ? currentPlace() : false));
  if (saved && isResuming && switchedAt === undefined) holdPlace(saved);
}
