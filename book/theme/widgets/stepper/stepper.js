// The stepper: the code, the call stack, the tree of calls and a view, moving as one.
// It draws any Recording. Its hosts are the book's tours, and own.js for a reader's program.

import { isAlone, otherAddress } from '../../shared/alone.js';
import { download } from '../../shared/download.js';
import { button, Caption, checkbox, enable, icon, labelled, menu, part, relabel, Tally } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { PACE, Player } from '../kit/player.js';
import { keepingFocus, REQUEST } from '../kit/pointing.js';
import { countUpTo } from '../kit/recording.js';
import { NONE } from '../kit/values.js';
import { asCode, grouped, inTurn, say } from '../kit/words.js';
import { rememberStep, shareStep } from './address.js';
import { Fit, fullScreenButtons } from './fit.js';
import { ListingView } from './listing.js';
import { pane } from './pane.js';
import { Predictor } from './predict.js';
import { PrintedView } from './printed.js';
import { lastChange, nextRun } from './seek.js';
import { StackView } from './stack.js';
import { StateView } from './state.js';
import { Timeline } from './timeline.js';
import { treeFile } from './tree-file.js';
import { tool, TreeView } from './tree.js';
/** @import { ICONS } from '../kit/controls.js' */
/** @import { Call } from '../kit/recording.js' */
/** @import { Step, Steps } from '../kit/steps.js' */
/** @import { Fault, View } from './board.js' */
/** @import { Guide } from './guide.js' */
/** @import { Mark } from './tree-nodes.js' */

/**
 * @typedef {object} Show
 * @property {Steps} steps
 * @property {Guide} guide
 * @property {View | null} view
 * @property {Fault | null} fault
 *
 * @typedef {object} Host
 * @property {((at: number) => string | null) | null} fragment The address of a step, if a link can lead to it.
 * @property {() => number} above The height of what stands over it in the window.
 * @property {HTMLElement[]} options Controls of its own.
 * @property {(at: number) => string | null} [alone] The fragment of a step, in an address that shows the stepper alone.
 * @property {string} [file] The name of a reader's own program, whose tree may be saved.
 * @property {boolean} isWhole Whether it shows a whole program: its helpers, shared state and output.
 */

/** As multiples of the pace at which a sentence can be followed. */
const SPEEDS = [0.5, 1, 2, 5, 20, 200, 1000];

const NO_WARNING = { at: NONE, text: '', tone: '' };

export class Stepper {
  /** Until the reader acts, the stepper leaves the address alone. */
  touched = false;
  /** Whether it is playing by itself, and so must not speak. */
  isQuiet = false;
  /** Said before the sentence, for as long as its step is on show. */
  warning = NO_WARNING;

  /** @param {HTMLElement} live @param {Show} show @param {Host} host */
  constructor(live, show, host) {
    this.live = live;
    this.show = show;
    this.host = host;
    this.caption = new Caption();
    const player = (this.player = new Player(live, this.caption, () => this.draw()));
    player.nearest = (wanted, way) => this.show.steps.nearest(player.at, wanted, way);
    player.restart.addEventListener('click', () => this.restartScore());
    this.stack = new StackView();
    this.tree = new TreeView((at) => player.go(at), show.guide.treeName);
    if (host.file) this.tree.tools.append(tool('save', 'save', () => this.saveTree()));
    this.listing = new ListingView((line) => this.goToLine(line));
    this.shared = host.isWhole ? new StateView() : null;
    this.printed = host.isWhole ? new PrintedView((event) => this.go(this.show.steps.reaching(event))) : null;
    this.statePanes = part('stepper-state', ...[this.shared, this.printed].flatMap((view) => view?.element ?? []));
    /** For a host to fill, and then `refit`. */
    this.panel = part('stepper-panel');
    this.timeline = new Timeline(player.slider);
    this.predictor = new Predictor(player);
    this.counts = new Tally();
    this.speeds = menu(SPEEDS.map((times) => [times, `${times}×`]), 1, (times) => this.setSpeed(times));
    this.predicts = checkbox(say('predict.switch'), false, (on) => this.predict(on));
    this.into = this.jump('into', 'into', ({ steps }, at) => steps.reaching(steps.helperOf(at)?.start ?? 0));
    this.jumps = [
      this.jump('over', 'over', ({ steps }, at) => steps.nextWithin(at, Math.max(1, steps.calls[at]?.depth ?? 0))),
      this.jump('out', 'out', ({ steps }, at) => steps.nextWithin(at, (steps.calls[at]?.depth ?? 0) - 1)),
      this.jump('next-leaf', 'skip', nextGoal),
    ];
    /** @type {HTMLElement | null} */
    this.viewPane = null;
    this.share = button(say('stepper.link'), 'link', () => this.copyLink());
    this.share.classList.add('quiet');
    this.alone = html('a', { class: 'button quiet', target: '_blank', title: say(isAlone() ? 'stepper.in-page' : 'stepper.alone') }, icon('alone'));

    live.append(...this.parts());
    live.classList.toggle('whole', host.isWhole);
    for (const type of ['click', 'keydown', 'input']) live.addEventListener(type, () => (this.touched = true), true);
    live.addEventListener(REQUEST, (event) => /** @type {CustomEvent} */ (event).detail(this));
    this.fit = new Fit(this);
    this.begin(show, 0);
  }

  parts() {
    const { player, host } = this;
    const steps = part('widget-buttons stepper-steps', player.back, player.toggle, player.forward);
    const jumps = part('widget-buttons stepper-jumps', player.restart, ...(host.isWhole ? [this.into] : []), ...this.jumps);
    const options = [...host.options, labelled(say('stepper.speed'), this.speeds), this.predicts, part('stepper-links', this.share, this.alone, ...fullScreenButtons(this.live))];
    const desk = [
      part('stepper-dock', this.caption.element, this.predictor.element, steps, jumps),
      this.panel,
      this.counts.element,
      part('widget-options', ...options),
    ];
    const code = part('stepper-code', this.listing.element);
    return [
      part('stepper-upper', pane('stack', this.stack.element), this.tree.pane),
      this.timeline.element,
      part('stepper-lower', code, this.statePanes, part('stepper-desk', ...desk)),
    ];
  }

  /** The address of the step on show, if it has one. */
  get fragment() {
    return this.host.fragment?.(this.player.at) ?? null;
  }

  async copyLink() {
    this.go(this.player.at);
    if (this.fragment) this.caption.flash(await shareStep(this.fragment));
  }

  saveTree() {
    download(`${this.host.file?.replace(/\.\w+$/, '')}-calls.svg`, new Blob([treeFile(this.show.guide)], { type: 'image/svg+xml' }));
  }

  /** @param {number} at */
  go(at) {
    this.player.go(at);
  }

  /** Goes to the step at which a call begins, or returns. @param {Call} call @param {'first' | 'last'} end */
  goToCall(call, end) {
    const { calls } = this.show.steps;
    const at = end === 'first' ? calls.indexOf(call) : calls.lastIndexOf(call);
    if (at >= 0) this.go(at);
  }

  /** @param {number} line */
  goToLine(line) {
    const from = this.player.at;
    const at = nextRun(this.show.guide, from, line);
    this.go(at ?? from);
    if (at === undefined) this.caption.flash(say('stepper.line-unseen'));
    else if (at <= from) this.warn(say(at === from ? 'stepper.line-once' : 'stepper.line-again'), '');
  }

  /** @param {string} name @param {(step: Step) => unknown} valueAt */
  goToLastChange(name, valueAt) {
    const at = lastChange(this.show.steps, this.player.at, valueAt);
    this.go(at ?? this.player.at);
    if (at === undefined) this.caption.flash(say('stepper.unchanged', { name: asCode(name) }));
  }

  /** Dims all lines but some, and marks some calls of the tree. @param {{ lines?: Iterable<number>, calls?: Map<Call, Mark> }} lit */
  spotlight({ lines, calls = new Map() }) {
    this.listing.light(lines);
    this.tree.marks = calls;
    this.draw();
  }

  /** Scrolls the page to it. Alone, it is in sight already, and would scroll a page that has it in a frame. */
  reveal() {
    if (!isAlone()) this.live.scrollIntoView();
    else if (window === window.top) this.live.focus();
  }

  /** Whether the window shows it from its top to its buttons. */
  get isInSight() {
    return this.live.getBoundingClientRect().top >= 0 && this.jumps[0].getBoundingClientRect().bottom <= innerHeight;
  }

  refit() {
    this.fit.all();
    this.draw();
  }

  /** Stops it for good, so that its Recording can be let go. */
  close() {
    this.player.stop();
    this.fit.close();
  }

  /**
   * A button that runs on to another step.
   * @param {string} key
   * @param {keyof typeof ICONS} picture
   * @param {(show: Show, at: number) => number} destination
   */
  jump(key, picture, destination) {
    const element = button(say(`stepper.${key}`), picture, () => this.player.go(destination(this.show, this.player.at)));
    element.title = say(`stepper.${key}-tip`);
    return element;
  }

  /** @param {number} times */
  setSpeed(times) {
    this.speeds.value = String(times);
    this.player.speed = times * PACE;
  }

  /** @param {boolean} on */
  predict(on) {
    for (const box of this.predicts.getElementsByTagName('input')) box.checked = on;
    this.predictor.element.hidden = !on;
    this.live.classList.toggle('predicts', on);
    this.fit.all();
    this.restartScore();
    this.player.go(this.player.at);
  }

  restartScore() {
    this.predictor.reset();
    this.draw();
  }

  /** Shows a Recording, in the place of any other. @param {Show} show @param {number} at */
  begin(show, at) {
    const { view } = show;
    this.show = show;
    this.viewPane?.remove();
    this.viewPane = view && pane('board', view.element, view.name);
    if (view?.picker) this.viewPane?.firstElementChild?.replaceChildren(view.picker);
    if (this.viewPane) this.tree.pane.parentElement?.prepend(this.viewPane);
    const goal = view?.goals?.name ?? 'next-leaf';
    relabel(this.jumps[2], say(`stepper.${goal}`), 'skip');
    this.jumps[2].title = say(`stepper.${goal}-tip`);
    this.tree.marks = new Map();
    this.player.last = show.steps.last;
    this.player.at = 0;
    this.warning = NO_WARNING;
    this.listing.layOut(show.guide.listing(), show.fault?.line);
    this.shared?.layOut(show.steps);
    this.printed?.layOut(show.steps);
    this.statePanes.hidden = !this.statePanes.querySelector('.stepper-pane:not([hidden])');
    this.timeline.layOut(show);
    this.predictor.reset();
    this.fit.all();
    this.player.go(at);
  }

  /** Shows the guide's listing afresh. */
  relist() {
    this.listing.layOut(this.show.guide.listing(), this.show.fault?.line);
    this.draw();
  }

  /** @param {string} text */
  warn(text, tone = 'conflict') {
    this.warning = { at: this.player.at, text, tone };
    this.draw();
  }

  /** Goes to the step that a link names. If there is none such, it says so. @param {number} at */
  follow(at) {
    const exists = at <= this.player.last;
    this.warning = exists ? NO_WARNING : { at: 0, text: say('stepper.bad-link'), tone: 'conflict' };
    this.player.go(exists ? at : 0);
  }

  /** @returns {Widgets.State} */
  state() {
    const { player, predictor } = this;
    return { at: player.at, playing: player.playing, speed: Number(this.speeds.value), score: predictor.isOn ? [predictor.right, predictor.asked] : null };
  }

  /** @param {Widgets.State} state */
  restore({ at, playing, speed, score }) {
    this.setSpeed(speed);
    this.predict(score !== null);
    if (score) [this.predictor.right, this.predictor.asked] = score;
    this.player.go(at);
    if (playing) this.player.play();
  }

  draw() {
    keepingFocus(() => this.drawStep());
  }

  drawStep() {
    const { player, predictor } = this;
    const { steps, guide, view, fault } = this.show;
    const step = steps.get(player.at);
    const tone = step.at === fault?.at ? 'conflict' : view?.tone(step) || guide.tone(step);
    view?.draw(step, tone);
    this.tree.draw(this.show, step, !predictor.isOn);
    this.timeline.draw(step.at / steps.last);
    predictor.draw(guide, step);
    if (this.isQuiet) this.caption.silence(true);
    if (step.at !== this.warning.at) this.warning = NO_WARNING;
    this.caption.show(inTurn(this.warning.text, predictor.verdict.text, guide.tell(step, predictor.isOn)), this.warning.tone || tone);
    const latest = steps.latestAt(step.at);
    const depth = steps.branchOf(step.call)?.depth ?? 0;
    this.counts.show({ calls: grouped(latest?.count ?? 0), ...guide.counts(step), ...view?.counts(step), depth: grouped(depth), deepest: grouped(latest?.deepest ?? 0) });
    this.fit.listing();
    // These scroll, and so come after all that changes the layout.
    this.stack.draw(guide, step);
    this.shared?.draw(steps.recording, step);
    this.printed?.draw(steps, step);
    this.listing.draw(guide, step, tone);
    for (const jump of this.jumps) enable(jump, step.at < steps.last);
    enable(this.into, steps.helperOf(step.at) !== null);
    this.share.hidden = !this.fragment;
    const alone = this.host.alone?.(step.at);
    this.alone.hidden = !alone;
    if (alone) this.alone.href = otherAddress(alone);
    if (this.touched && !player.playing && this.fragment) rememberStep(this.fragment);
  }
}

/** The view's next goal. Without any, the next call that makes no further call. @type {(show: Show, at: number) => number} */
function nextGoal({ steps, view }, at) {
  if (view?.goals) return view.goals.steps[countUpTo(view.goals.steps, at)] ?? steps.last;
  return steps.branches.find(({ first, children }) => first > at && children.length === 0)?.first ?? steps.last;
}
