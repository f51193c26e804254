// Fits the stepper to the window, so that the view, the stack, the running line, the
// sentence and the buttons are all in sight together.

import { MARGIN } from '../kit/board.js';
import { button, icon, onNewWidth } from '../kit/controls.js';
import { isFullScreen } from '../kit/player.js';
import { say } from '../kit/words.js';
/** @import { Stepper } from './stepper.js' */

/** From this width on, the view, the stack and the tree stand side by side. */
export const ABREAST = 700;

/** Under this height, a window wide enough has the pictures on the left and the buttons on the right. */
export const SIDEWAYS = { height: 480, width: 520 };

/** A wider view would crowd the stack beside it. */
const WIDEST_SIDEWAYS_VIEW = 260;

/** The size that the stepper has in full screen, before it is magnified to fill it. */
const SLIDE = { width: 1040, height: 650 };

/** The height that Predict's question and guesses add to the buttons. */
const PREDICTOR = 76;

/** In one column: the bounds of a view that has its own row, the least of the stack under it, and the height of all that is under it. */
const [LOWEST_VIEW, TALLEST_VIEW, FEWEST_FRAMES, UNDER_VIEW] = [108, 190, 44, 404];

export class Fit {
  /** The height that there is for it. */
  height = 0;

  /** @param {Stepper} stepper */
  constructor(stepper) {
    this.stepper = stepper;
    const refit = () => stepper.refit();
    const observer = onNewWidth(stepper.live, refit);
    // A phone's address bar comes and goes as the page is scrolled, and that must move nothing.
    const onResize = () => stepper.live.clientWidth && Math.abs(this.windowHeight() - this.height) > 120 && refit();
    addEventListener('resize', onResize);
    // A chapter's stepper has its true height only once it is on show.
    const redraw = () => stepper.draw();
    addEventListener('queens-layout', redraw);
    this.close = () => {
      removeEventListener('queens-layout', redraw);
      observer.disconnect();
      removeEventListener('resize', onResize);
    };
    const fillsWindow = () => stepper.live.matches('.widget.is-alone > *') || isOnScreen(stepper.live);
    stepper.live.classList.toggle('full-screen', fillsWindow());
    stepper.live.addEventListener('fullscreenchange', () => {
      stepper.live.classList.toggle('full-screen', fillsWindow());
      refit();
    });
  }

  windowHeight() {
    const { live } = this.stepper;
    return isFullScreen(live) ? innerHeight : innerHeight - this.stepper.host.above();
  }

  all() {
    const { live, show, stack, tree, host, predictor } = this.stepper;
    const zoom = isFullScreen(live) ? Math.max(1, Math.min(innerWidth / SLIDE.width, innerHeight / SLIDE.height)) : 1;
    live.style.setProperty('--zoom', String(zoom));
    this.height = this.windowHeight();
    const [width, height] = [live.clientWidth / zoom, this.height / zoom];
    const sideways = height < SIDEWAYS.height && width >= SIDEWAYS.width;
    const abreast = !sideways && width >= ABREAST;
    live.classList.toggle('sideways', sideways);
    live.classList.toggle('abreast', abreast);
    live.classList.toggle('slim', abreast ? width < (host.isWhole ? 1200 : 960) : sideways || width < 520);
    live.style.setProperty('--height', `${height}px`);

    // The height of the view, the stack and the tree, under their headings.
    const asking = predictor.isOn ? PREDICTOR : 0;
    let upper = Math.max(190, Math.min(274, height - (sideways ? 58 : abreast ? 350 : 320)));
    if (host.isWhole) upper = abreast ? Math.max(190, Math.min(height - 392 - asking, height * 0.45)) : Math.min(upper, 170);
    // In one column, a wide view has a row of its own. A program with no view has its tree there, if that forks.
    const isColumn = !abreast && !sideways;
    const [isViewAbove, isTreeAbove] = [isColumn && Boolean(show.view?.isWide), isColumn && !show.view && show.steps.roots.some(({ leaves }) => leaves > 1)];
    const above = Math.max(LOWEST_VIEW, Math.min(TALLEST_VIEW, height - UNDER_VIEW - asking));
    if (isViewAbove || isTreeAbove) upper = Math.max(FEWEST_FRAMES, Math.min(upper, height - UNDER_VIEW - asking - above));
    live.style.setProperty('--upper', `${Math.round(upper + MARGIN)}px`);
    live.classList.toggle('view-above', isViewAbove);
    live.classList.toggle('tree-above', isTreeAbove);
    const share = !host.isWhole ? 0.34 : show.view?.isWide ? 0.38 : 0.26;
    const across = abreast ? width * share : sideways ? Math.min(width * 0.315, WIDEST_SIDEWAYS_VIEW) : width - (host.isWhole ? 190 : 156);
    const row = (isViewAbove ? show.view?.layOut(width - 28, above) : show.view?.layOut(across, upper)) ?? 0;
    stack.layOut(show.guide.rows, row);
    const isBeside = abreast && show.guide.rows > 0;
    const space = { width: tree.element.clientWidth, height: abreast ? upper + MARGIN : isTreeAbove ? above : 280 };
    tree.layOut(show, { ...space, top: isBeside ? MARGIN : 0, row: isBeside ? row : 0 });
  }

  /** In one column, the listing gives up what height the rest needs, so that a long sentence moves no button. */
  listing() {
    const { live, listing } = this.stepper;
    const { style } = listing.element;
    if (live.classList.contains('abreast')) return void style.removeProperty('max-height');
    const jumps = live.querySelector('.stepper-jumps') ?? live;
    const rest = jumps.getBoundingClientRect().bottom - live.getBoundingClientRect().top - listing.element.offsetHeight;
    style.maxHeight = `${Math.max(46, Math.min(320, this.height - rest - 6))}px`;
  }
}

/** @param {HTMLElement} live */
// eslint-disable-next-line compat/compat
const isOnScreen = (live) => document.fullscreenElement === live;

/** For a lecture: the stepper fills the screen, and a clicker's keys step. Not every browser can. @param {HTMLElement} live */
export function fullScreenButtons(live) {
  if (!document.fullscreenEnabled) return [];
  // eslint-disable-next-line compat/compat
  const element = button('', null, () => (isOnScreen(live) ? document.exitFullscreen() : live.requestFullscreen()));
  element.append(icon('expand'));
  element.classList.add('quiet');
  element.title = say('stepper.full-screen');
  return [element];
}
