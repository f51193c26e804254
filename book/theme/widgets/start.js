// The entry of `widgets.js`: mounts the page's widgets, and lends their kit to the parts, by `Queens.widgets()`.

import { isAlone, showOnly } from '../shared/alone.js';
import { Board, MARGIN } from './kit/board.js';
import { attacksAmong, loadKit } from './kit/data.js';
import { Scene } from './kit/scene.js';
import { LiveBoard } from './kit/squares.js';
import { tellAttack, tellBoard, write } from './kit/words.js';
import { mount } from './mount.js';
import { showOwn } from './stepper/own.js';

/** @type {Widgets} */
const lent = { loadKit, showOwn, Scene, Board, LiveBoard, MARGIN, write, tellBoard, tellAttack, attacksAmong };
Object.assign(window, { QUEENS_WIDGETS: lent });

/** The stepper that the address names, or else the page's first. */
function namedStepper() {
  const steppers = [...document.querySelectorAll('[data-widget="stepper"]')];
  return steppers.find((place) => location.hash.startsWith(`#step=${place.getAttribute('data-example')}-`)) ?? steppers[0];
}

document.addEventListener('DOMContentLoaded', () => {
  const only = isAlone() && namedStepper();
  if (only) showOnly(only);
  document.querySelectorAll('.widget').forEach((place, at) => {
    if (place instanceof HTMLElement && (!only || place === only)) mount(place, Queens.memory(`${place.dataset.widget}-${at}`));
  });
});
