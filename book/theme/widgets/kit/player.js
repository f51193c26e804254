// Moves through numbered steps: by hand, with a slider, or by itself.

import { button, enable, onKey, relabel } from './controls.js';
import { html } from './html.js';
import { ARROWS } from './squares.js';
import { grouped, say } from './words.js';
/** @import { Caption } from './controls.js' */

/** Steps a second, unless the reader chooses another speed. */
export const PACE = 1.2;

/** Faster than this, gliding queens would trail behind the search. */
const FASTEST_GLIDE = 6;

/** The keys of a lecturer's clicker. @type {Record<string, number | undefined>} */
const CLICKER = { PageUp: -1, PageDown: 1 };

/** @param {HTMLElement} live */
export const isFullScreen = (live) => live.classList.contains('full-screen');

export class Player {
  /**
   * @param {HTMLElement} live Where ← and → take a step.
   * @param {Caption} caption
   * @param {() => void} draw Shows the step `at`.
   */
  constructor(live, caption, draw) {
    this.live = live;
    this.caption = caption;
    this.draw = draw;
    this.at = 0;
    this.last = 0;
    this.speed = PACE;
    this.playing = false;
    this.frame = 0;
    /** What to do on playing to the end, besides stopping. */
    this.onEnd = () => {};
    /** The nearest step to stop at, from one that is wanted and going one way. @type {(wanted: number, way: number) => number} */
    this.nearest = (wanted) => Math.max(0, Math.min(this.last, wanted));

    this.restart = button(say('player.restart'), 'restart', () => this.go(0));
    this.back = button(say('player.back'), 'back', () => this.go(this.beside(-1)));
    this.toggle = html('button', { type: 'button', class: 'button' });
    /** @type {HTMLElement[]} */
    this.toggles = [];
    this.addToggle(this.toggle);
    this.forward = button(say('player.forward'), 'forward', () => this.go(this.beside(1)));
    this.forward.classList.add('primary');
    this.slider = Object.assign(document.createElement('input'), { type: 'range', min: '0' });
    this.slider.setAttribute('aria-label', say('player.slider'));
    this.slider.addEventListener('input', () => {
      const wanted = Number(this.slider.value);
      this.go(this.nearest(wanted, wanted < this.at ? -1 : 1));
    });
    onKey(live, (key, target) => {
      const hasOwnUse = target instanceof HTMLSelectElement || target === this.slider;
      const clicked = isFullScreen(live) ? CLICKER[key] : 0;
      const by = clicked || (hasOwnUse ? 0 : (ARROWS[key]?.[1] ?? 0));
      if (by) this.go(this.beside(by));
      return by !== 0;
    });
  }

  /** Makes a button play and pause. @param {HTMLElement} toggle */
  addToggle(toggle) {
    toggle.addEventListener('click', () => (this.playing ? this.go(this.at) : this.play()));
    this.toggles.push(toggle);
  }

  /** The step that is so many on, or back. @param {number} by */
  beside(by) {
    const way = Math.sign(by);
    let { at } = this;
    for (let left = Math.abs(by); left > 0; left -= 1) at = this.nearest(at + way, way);
    return at;
  }

  /** Stops, and shows a step. @param {number} at */
  go(at) {
    this.stop();
    this.show(at);
  }

  stop() {
    cancelAnimationFrame(this.frame);
    this.playing = false;
  }

  play() {
    this.stop();
    this.playing = true;
    // The first step comes soon, so that the button is seen to work.
    let due = 0.6;
    let before = performance.now();
    const tick = (/** @type {number} */ now) => {
      // A tab that was hidden does not make up for lost time.
      due += (Math.max(0, Math.min(now - before, 250)) / 1000) * this.speed;
      before = now;
      const at = this.beside(Math.floor(due));
      if (at >= this.last) {
        this.go(this.last);
        this.onEnd();
        return;
      }
      if (due >= 1) this.show(at);
      due %= 1;
      this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
    this.show(this.at === this.last ? 0 : this.at);
  }

  /** @param {number} wanted */
  show(wanted) {
    const at = Math.max(0, Math.min(this.last, wanted));
    const leaps = ![this.at, this.beside(1), this.beside(-1)].includes(at) || (this.playing && this.speed > FASTEST_GLIDE);
    this.at = at;
    this.live.classList.toggle('leaps', leaps);
    this.caption.silence(this.playing);
    const offer = this.playing ? 'pause' : 'play';
    for (const toggle of this.toggles) relabel(toggle, say(`player.${offer}`), offer);
    enable(this.restart, at > 0);
    enable(this.back, at > 0);
    enable(this.forward, at < this.last);
    this.slider.max = String(this.last);
    this.slider.value = String(at);
    this.slider.setAttribute('aria-valuetext', say('player.place', { at: grouped(at), last: grouped(this.last) }));
    this.draw();
  }
}
