// All that has been printed. Each piece leads to the step that printed it.

import { html } from '../kit/html.js';
import { POINT, pointing } from '../kit/pointing.js';
import { countUpTo } from '../kit/recording.js';
import { say } from '../kit/words.js';
import { TOLD_ANSWER } from './narrator.js';
import { pane } from './pane.js';
/** @import { Step, Steps } from '../kit/steps.js' */

/** Of a longer output, only the end is shown: so many characters, of which so many pieces can be pointed at. */
const [SHOWN_OUTPUT, SHOWN_PIECES] = [6000, 300];

export class PrintedView {
  /** What is on show, so that a step which prints nothing costs nothing. */
  shown = '';

  /** @param {(event: number) => void} goTo */
  constructor(goTo) {
    this.text = html('pre', { class: 'stepper-printed', tabindex: 0, role: 'group', 'aria-label': say('stepper.output-keys'), translate: 'no' });
    this.element = pane('output', this.text);
    pointing(this.text, ({ dataset }) => goTo(Number(dataset.event)));
  }

  /** @param {Steps} steps */
  layOut({ recording: { output, json } }) {
    this.shown = '';
    this.element.hidden = !output && !json.rest && afterwords(json).length === 0;
  }

  /** @param {Steps} steps @param {Step} step */
  draw({ recording }, { kind, since, event }) {
    const { output, json, printed: { events, numbers: ends } } = recording;
    const [old, all] = [countUpTo(events, since), countUpTo(events, event)];
    const shown = [old, all, kind === 'end'].join();
    if (shown === this.shown) return;
    this.shown = shown;

    const start = Math.max(0, recording.printedBy(event) - SHOWN_OUTPUT);
    const first = Math.max(all - SHOWN_PIECES, countUpTo(ends, start));
    const startOf = (/** @type {number} */ piece) => Math.max(start, ends[piece - 1] ?? 0);
    /** @type {(Node | string)[]} */
    const pieces = [(start ? '…' : '') + output.slice(start, startOf(first))];
    for (let piece = first; piece < all; piece += 1) {
      const text = output.slice(startOf(piece), ends[piece]);
      pieces.push(html(piece < old ? 'span' : 'mark', text.trim() ? { ...POINT, 'data-event': events[piece] } : {}, text));
    }
    if (kind === 'end' && json.rest) pieces.push(html('mark', {}, json.rest));
    if (kind === 'end') pieces.push(...afterwords(json));
    this.text.replaceChildren(...pieces);
    this.text.scrollTop = this.text.scrollHeight;
  }
}

/** What is known only of the run as a whole. @param {Wire.RecordingJson} json */
function afterwords({ errors, answer }) {
  const texts = { errors, answer: answer && answer.length > TOLD_ANSWER ? answer : '' };
  return Object.entries(texts).flatMap(([key, text]) => (text ? html('span', { class: `afterword ${key}` }, html('b', {}, say(`stepper.${key}`)), text) : []));
}
