// The stepper of a chapter's own example; see builder/src/widgets/example/.

import { Steps } from '../kit/steps.js';
import { say } from '../kit/words.js';
import { Stepper } from '../stepper/stepper.js';
import { pictureOf } from '../views/picture.js';
import { ExampleGuide, translated } from './example-guide.js';
import { Inputs } from './inputs.js';
/** @import { Widget } from '../mount.js' */
/** @import { Show } from '../stepper/stepper.js' */

/** The most of a window's height that it takes. */
const TALLEST_EXAMPLE = 680;

/** In the reader's language, if the chapter has it. @param {Wire.ExampleStepper} data @returns {Show} */
function showExample({ recording, listings }) {
  const language = Queens.code() in listings ? Queens.code() : 'rust';
  const steps = new Steps(translated(recording, language, listings[language]));
  return { steps, guide: new ExampleGuide(steps), view: pictureOf(steps), fault: null };
}

/** @type {Widget} */
export async function exampleWidget(live, { chapter, example }, memory) {
  const data = await Queens.load(`${chapter}-${example}`);
  live.parentElement?.classList.add('wide');
  live.classList.add('example');
  live.setAttribute('aria-label', say('example.title', { name: example ?? '' }));
  const inputs = data.inputs && new Inputs(data.inputs, data.recording, (at) => stepper.begin(current(), at));
  const current = () => showExample({ ...data, recording: inputs?.given.recording ?? data.recording });
  if (inputs) live.after(inputs.form);
  const show = current();
  live.classList.toggle('prints', !show.view && show.steps.recording.output !== '');
  const fragment = (/** @type {number} */ at) => `#step=${example}-${at}${inputs?.suffix ?? ''}`;
  const stepper = new Stepper(live, show, {
    fragment,
    alone: fragment,
    above: () => Math.max(parseFloat(getComputedStyle(live).scrollMarginTop) || 0, innerHeight - TALLEST_EXAMPLE),
    options: inputs ? [inputs.control] : [],
    isWhole: true,
  });
  stepper.into.hidden = show.steps.insides.every((inside) => inside === 0);
  for (const place of live.querySelectorAll('.stepper-code, .stepper-desk')) place.append(Queens.codeTabs());
  addEventListener('queens-code', () => stepper.begin(current(), stepper.player.at));

  function followLink() {
    if (!location.hash.startsWith('#step=')) return;
    const link = new URLSearchParams(location.hash.slice(1));
    const [, named, at] = /^(\w+)-(\d+)$/.exec(link.get('step') ?? '') ?? [];
    // The page's first stepper answers for a link that names none of them.
    const all = [...document.querySelectorAll('[data-example]')];
    if ((all.find((place) => place.getAttribute('data-example') === named) ?? all[0]) !== live.parentElement) return;
    if (inputs?.follow(link.get('input'), Number(at)) ?? true) stepper.follow(named === example ? Number(at) : NaN);
    // The static figure is about to go, which moves everything under it.
    requestAnimationFrame(() => stepper.reveal());
  }

  addEventListener('hashchange', followLink);
  if (memory.resumes && memory.saved?.given) inputs?.take(memory.saved.given, 0);
  if (memory.resumes && memory.saved) stepper.restore(memory.saved);
  else followLink();
  memory.keep(() => ({ ...stepper.state(), given: inputs?.kept }));
}
