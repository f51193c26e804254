// The page `lab`. Its examples come from builder/src/site/lab.rs.

import { outputForm } from './output.js';
import { programForm } from './program.js';

async function mount() {
  const [work, editors, runs, tutor, data] = await Promise.all([
    Queens.part('work'),
    Queens.part('editor'),
    Queens.part('run'),
    Queens.part('tutor'),
    Queens.load('lab'),
  ]);
  const tools = { work, editors, runs, tutor };
  const [programs, outputs] = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.lab'));
  const reading = await tutor.where('read');
  const check = reading.works ? await outputForm(outputs, tools, data.outputs) : undefined;
  if (!check) outputs.replaceChildren(runs.note(reading.text));
  await programForm(programs, tools, data.languages, check);
  dispatchEvent(new Event('queens-layout'));
}

/** @type {Parts['lab']} */
export const offered = { mount };
