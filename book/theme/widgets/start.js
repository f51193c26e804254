// The entry of `widgets.js`: mounts the page's widgets, and lends their kit to the parts, by `Queens.widgets()`.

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

document.addEventListener('DOMContentLoaded', () => {
  document.querySelectorAll('.widget').forEach((place, at) => {
    if (place instanceof HTMLElement) mount(place, Queens.memory(`${place.dataset.widget}-${at}`));
  });
});
