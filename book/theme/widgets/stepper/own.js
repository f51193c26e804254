// A reader's own Recording: a heading, what was found, and the stepper. Its hosts are the page
// that `queens step` writes, and parts/steps.

import { button, part } from '../kit/controls.js';
import { extendKit } from '../kit/data.js';
import { html } from '../kit/html.js';
import { Recording } from '../kit/recording.js';
import { Search } from '../kit/search.js';
import { Steps } from '../kit/steps.js';
import { clipped } from '../kit/values.js';
import { asCode, inTurn, say, write } from '../kit/words.js';
import { BoardView } from './board.js';
import { ABREAST, SIDEWAYS } from './fit.js';
import { Guide } from './guide.js';
import { openingStep } from './seek.js';
import { Stepper } from './stepper.js';
/** @import { Fault } from './board.js' */
/** @import { Host } from './stepper.js' */

/** The step that shows a fault: one near its event that is on its line. @type {(steps: Steps, fault: any) => number} */
function stepOfFault(steps, { kind, event, line }) {
  if (['crash', 'endless', 'missing-return'].includes(kind)) return steps.last;
  const at = steps.nearest(0, steps.reaching(event), 1);
  const near = [at, steps.nearest(0, at + 1, 1), steps.nearest(0, at - 1, -1)];
  return near.find((step) => steps.lines[step] === line) ?? at;
}

/** What the reader should know of the recording as a whole. @type {(steps: Steps, review: any) => string} */
function tellRecording({ recording }, { board, no_board, remark }) {
  const { cut, detail } = recording.json;
  return inTurn(
    cut ? say('page.cut') : '',
    detail === 'calls' ? say('page.calls-only') : '',
    board ? say('page.board', { variable: asCode(board.variable) }) : no_board,
    remark,
  );
}

/**
 * Opens at the fault, if there is one.
 * @param {HTMLElement} place is on the page already, since the stepper measures it
 * @param {Answers['step']} answer
 * @param {{ title: HTMLElement, fragment: Host['fragment'], above: () => number, start?: Widgets.Start }} host `above` leaves out the heading
 */
export function showOwn(place, { recording, review, emphases, kit: drawing }, { title, fragment, above, start }) {
  extendKit(drawing);
  const steps = new Steps(new Recording(recording));
  /** @type {Fault | null} */
  const fault = review.fault && { ...review.fault, at: stepOfFault(steps, review.fault) };
  const view = review.board && new BoardView(new Search(steps, review.board), fault);

  const header = html('header', { class: 'own-heading' }, title, write(html('p', { class: 'remarks' }), tellRecording(steps, review)));
  if (fault) {
    const back = button(say('page.to-fault'), null, () => {
      stepper.touched = true;
      stepper.player.go(fault.at);
      live.focus({ preventScroll: true });
    });
    header.append(part('fault', write(html('p', {}), clipped(review.fault?.message ?? '', 400)), back));
  }
  const live = html('div', { class: 'widget-live stepper-widget', role: 'group', tabindex: -1, 'aria-label': say('page.title') });
  place.append(header, live);
  // A phone has no room for both, and scrolls the heading away.
  const isCramped = () => innerWidth < ABREAST || innerHeight < SIDEWAYS.height;
  const stepper = new Stepper(live, { steps, guide: new Guide(steps, emphases), view, fault }, {
    fragment,
    above: () => above() + (isCramped() ? 0 : header.offsetHeight + 8),
    options: [],
    file: recording.file,
    isWhole: true,
  });
  stepper.player.go(fault?.at ?? (start === 'end' ? steps.last : openingStep(stepper.show.guide, start)));
  return stepper;
}
