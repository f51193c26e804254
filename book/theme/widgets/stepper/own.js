// A reader's own Recording: a heading, what was found, and the stepper. Its hosts are the page
// that `queens step` writes, and parts/steps.

import { extendKit } from '../kit/data.js';
import { html } from '../kit/html.js';
import { Recording } from '../kit/recording.js';
import { Search } from '../kit/search.js';
import { Steps } from '../kit/steps.js';
import { asCode, inTurn, say, write } from '../kit/words.js';
import { pictureOf } from '../views/picture.js';
import { BoardView } from './board.js';
import { showFindings, stepOfFinding } from './findings.js';
import { ABREAST, SIDEWAYS } from './fit.js';
import { Guide } from './guide.js';
import { openingStep } from './seek.js';
import { Stepper } from './stepper.js';
/** @import { Fault } from './board.js' */
/** @import { Host } from './stepper.js' */

/** What the reader should know of the recording as a whole. @type {(steps: Steps, review: any) => string} */
function tellRecording({ recording }, { board, no_board, remark }) {
  const { cut, detail } = recording.json;
  return inTurn(
    cut ? say('page.cut') : '',
    detail === 'calls' ? say('page.calls-only') : '',
    board ? say('page.board', { variable: asCode(board.variable) }) : (no_board ?? ''),
    remark,
  );
}

/**
 * Opens at the fault, if there is one.
 * @param {HTMLElement} place is on the page already, since the stepper measures it
 * @param {Answers['step']} answer
 * @param {{ title: HTMLElement, fragment: Host['fragment'], alone?: Host['alone'], above: () => number, start?: Widgets.Start, inBook?: Widgets.InBook }} host `above` leaves out the heading
 */
export function showOwn(place, { recording, review, emphases, kit: drawing }, { title, fragment, alone, above, start, inBook }) {
  extendKit(drawing);
  const steps = new Steps(new Recording(recording));
  /** @type {Fault | null} */
  const fault = review.fault && { ...review.fault, at: stepOfFinding(steps, review.fault) };
  const view = pictureOf(steps, review.board && new BoardView(new Search(steps, review.board), fault));

  const header = html('header', { class: 'own-heading' }, title, write(html('p', { class: 'remarks' }), tellRecording(steps, review)));
  const live = html('div', { class: 'widget-live stepper-widget', role: 'group', tabindex: -1, 'aria-label': say('page.title') });
  place.append(header, live);
  // A phone has no room for both, and scrolls the heading away.
  const isCramped = () => innerWidth < ABREAST || innerHeight < SIDEWAYS.height;
  const stepper = new Stepper(live, { steps, guide: new Guide(steps, emphases), view, fault }, {
    fragment,
    alone,
    above: () => above() + (isCramped() ? 0 : header.offsetHeight + 8),
    options: [],
    file: recording.file,
    isWhole: true,
  });
  const isPointed = typeof start === 'object' && 'event' in start;
  if (!isPointed) stepper.player.go(fault?.at ?? (start === 'end' ? steps.last : openingStep(stepper.show.guide, start)));
  const focus = showFindings(header, stepper, review, inBook);
  // After the findings, since a question goes to its own call.
  if (isPointed) stepper.player.go(stepOfFinding(steps, start));
  return Object.assign(stepper, { focus });
}
