// What belongs to no frame: the shared variables, and all that has been printed.

import { part, refill } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { valueAmong } from '../kit/values.js';
import { say } from '../kit/words.js';
import { keepInSight } from './listing.js';
/** @import { Recording } from '../kit/recording.js' */
/** @import { Step, Steps } from '../kit/steps.js' */

/** In characters. Of a longer output, only the end is shown. */
const SHOWN_OUTPUT = 6000;

export class StateView {
  constructor() {
    this.shared = html('dl', { class: 'stepper-variables', tabindex: 0, 'aria-label': say('stepper.shared'), translate: 'no' });
    this.output = html('pre', { class: 'stepper-printed', tabindex: 0, role: 'group', 'aria-label': say('stepper.output'), translate: 'no' });
    this.panes = [pane('shared', this.shared), pane('output', this.output)];
    this.element = part('stepper-state', ...this.panes);
  }

  /** A pane that would stay empty is left out. @param {Steps} steps */
  layOut({ recording, branches }) {
    const handsDown = branches.some(({ call }) => call.routine.parameters.some((it) => recording.isHandedDown(call, it)));
    this.panes[0].hidden = recording.scopes[0].size === 0 && !handsDown;
    this.panes[1].hidden = !recording.output && !recording.json.rest;
    this.element.hidden = this.panes.every(({ hidden }) => hidden);
  }

  /** @param {Recording} recording @param {Step} step */
  draw(recording, { kind, call, since, event }) {
    // Once the last call has returned, what it was handed is still there.
    const holder = call ?? (kind === 'end' ? recording.callAt(event) : null);
    const before = recording.sharedAt(holder, since);
    const entries = recording.sharedAt(holder, event).map(({ variable, name, value }) =>
      html('div', {}, html('dt', {}, name), html('dd', {}, ...recording.values.marked(value, valueAmong(before, variable), true))),
    );
    refill(this.shared, entries);
    const changed = this.shared.querySelector('mark');
    if (changed) keepInSight(this.shared, changed);

    const [from, to] = [recording.printedBy(since), recording.printedBy(event)];
    const start = Math.max(0, to - SHOWN_OUTPUT);
    const old = (start ? '…' : '') + recording.output.slice(start, Math.max(start, from));
    const fresh = recording.output.slice(Math.max(start, from), to) + (kind === 'end' ? recording.json.rest : '');
    this.output.replaceChildren(old, ...(fresh ? [html('mark', {}, fresh)] : []));
    this.output.scrollTop = this.output.scrollHeight;
  }
}

/** A part of the stepper, under its heading. @type {(name: string, content: Element, key?: string) => HTMLElement} */
export const pane = (name, content, key = name) => part(`stepper-pane stepper-${name}`, part('widget-heading', say(`stepper.${key}`)), content);
