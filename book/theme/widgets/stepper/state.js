// The variables that belong to no one frame.

import { refill } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { pointingAtVariables, variablePoint } from '../kit/pointing.js';
import { valueAmong } from '../kit/values.js';
import { say } from '../kit/words.js';
import { keepInSight, pane } from './pane.js';
/** @import { Recording } from '../kit/recording.js' */
/** @import { Step, Steps } from '../kit/steps.js' */

export class StateView {
  constructor() {
    this.shared = html('dl', { class: 'stepper-variables', tabindex: 0, 'aria-label': say('stepper.shared'), translate: 'no' });
    this.element = pane('shared', this.shared);
    pointingAtVariables(this.shared);
  }

  /** A pane that would stay empty is left out. @param {Steps} steps */
  layOut({ recording, branches }) {
    const handsDown = branches.some(({ call }) => call.routine.parameters.some((it) => recording.isHandedDown(call, it)));
    this.element.hidden = recording.scopes[0].size === 0 && !handsDown;
  }

  /** @param {Recording} recording @param {Step} step */
  draw(recording, { kind, call, since, event }) {
    // Once the last call has returned, what it was handed is still there.
    const holder = call ?? (kind === 'end' ? recording.callAt(event) : null);
    const before = recording.sharedAt(holder, since);
    const entries = recording.sharedAt(holder, event).map((binding) => {
      const shown = recording.values.marked(binding.value, valueAmong(before, binding.variable), true);
      return html('div', {}, html('dt', {}, html('span', variablePoint(binding, null), binding.name)), html('dd', {}, ...shown));
    });
    refill(this.shared, entries);
    const changed = this.shared.querySelector('mark');
    if (changed) keepInSight(this.shared, changed);
  }
}
