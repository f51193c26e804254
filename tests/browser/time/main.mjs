// `npm run time`: each feature of the optimised command and of the complete site, at a usual size
// and at about ten times the work. It prints a table of medians, and judges no time.
// `-- --rounds 5` sets how many rounds there are, and `-- --only TEXT` keeps to the rows with that text.

import { parseArgs } from 'node:util';
import { commandRows } from './command.mjs';
import { pageRows } from './page.mjs';
import { median } from './work.mjs';

const { values: { rounds, only } } = parseArgs({ options: { rounds: { type: 'string', default: '3' }, only: { type: 'string', default: '' } } });
if (!/^[1-9]\d*$/.test(rounds)) throw new Error(`--rounds takes a whole number from 1, and not ${rounds}`);

/** @param {number} milliseconds */
const shown = (milliseconds) => (milliseconds < 1000 ? `${Number(milliseconds.toPrecision(2))} ms` : `${(milliseconds / 1000).toFixed(1)} s`);

console.log('| What | Usual | Time | Larger | Time | Ratio |\n|---|---|---|---|---|---|');
for (const rows of [commandRows, pageRows]) {
  for await (const { what, sizes, time } of rows()) {
    if (!what.includes(only)) continue;
    /** @type {number[][]} */
    const times = sizes.map(() => []);
    // In turn, so that a busy moment slows both sizes.
    for (let round = 0; round < Number(rounds); round += 1) {
      for (const at of sizes.keys()) times[at].push(await time(at));
    }
    const medians = times.map(median);
    const cells = [0, 1].flatMap((at) => (at < sizes.length ? [sizes[at], shown(medians[at])] : ['', '']));
    console.log(`| ${[what, ...cells, sizes.length > 1 ? (medians[1] / medians[0]).toFixed(1) : ''].join(' | ')} |`);
  }
}
