// The bug bench: a wrong program beside the right one, stepped to where they first part.

import { button, Caption, enable, labelled, menu, part } from '../kit/controls.js';
import { html } from '../kit/html.js';
import { Player } from '../kit/player.js';
import { inTurn, say, write } from '../kit/words.js';
import { BenchSide } from './side.js';
/** @import { Widget } from '../mount.js' */
/** @import { Solver } from '../tour/solver.js' */

/** @type {Widget} */
export async function benchWidget(live, options, memory) {
  const mistakes = await Queens.load('bench');
  const [right, wrong] = [new BenchSide('right'), new BenchSide('wrong')];
  const caption = new Caption();
  const player = new Player(live, caption, draw);
  // Readers of the screen have both sentences before them, and listeners need them told.
  const spoken = html('span', { class: 'widget-spoken', 'aria-live': 'polite', 'aria-atomic': 'true' });
  const diagnosis = part('bench-diagnosis');
  const toParting = button(say('bench.to-parting'), 'skip', () => player.go(player.last));
  /** The right program's run, and the wrong one's. @type {Solver[]} */
  let runs = [];

  const choice = menu([], 0, (index) => begin(mistakes[index]));
  const chosen = () => mistakes[Number(choice.value)];

  /** Offers the mistakes that the reader's language allows, and opens one if it is among them. @type {(id: string | undefined, at: number) => void} */
  function offer(id, at) {
    const allowed = mistakes.filter(({ programs }) => Queens.code() in programs);
    const mistake = allowed.find((it) => it.id === id) ?? allowed[0];
    choice.replaceChildren(...allowed.map((it) => new Option(it.name.replaceAll('`', ''), String(mistakes.indexOf(it)), false, it === mistake)));
    begin(mistake);
    if (mistake.id === id) player.go(at);
  }

  /** @param {Wire.BenchMistake} mistake */
  function begin(mistake) {
    runs = [right, wrong].map((side, at) => side.begin(mistake.programs[Queens.code()][at], mistake.runs[at]));
    diagnosis.replaceChildren(
      write(html('p', {}), inTurn(mistake.cause, mistake.mend)),
      html('p', {}, html('a', { href: mistake.section }, say('bench.section'))),
    );
    player.last = runs[0].steps.last;
    player.go(0);
  }

  function draw() {
    const { at, last } = player;
    const parted = at === last;
    const [good, bad] = runs.map(({ steps }) => steps.get(at));
    const missed = good.kind === 'conflict' && bad.kind === 'call' ? runs[0].search.attackerAt(good) : null;
    const { width } = runs[1].search;
    const sentences = { right: right.draw(runs[0], at, width, null), wrong: wrong.draw(runs[1], at, width, missed) };
    live.classList.toggle('parted', parted);
    diagnosis.hidden = !parted;
    enable(toParting, !parted);
    caption.show(say(parted ? 'bench.parted' : at ? 'bench.together' : 'bench.start', { at }), parted ? 'conflict' : '');
    write(spoken, player.playing || at === 0 ? '' : parted ? say('bench.both', sentences) : sentences.right);
  }

  /** @type {{ mistake: string, at: number, playing: boolean } | undefined} */
  const saved = memory.resumes ? memory.saved : undefined;
  live.append(
    part('widget-options', labelled(say('bench.mistake'), choice), Queens.codeTabs()),
    part('bench-sides', right.element, wrong.element),
    spoken,
    caption.element,
    player.slider,
    part('widget-buttons', player.back, player.toggle, player.forward, player.restart, toParting),
    diagnosis,
  );
  offer((saved ?? options).mistake, saved?.at ?? 0);
  addEventListener('queens-code', () => offer(chosen().id, player.at));
  if (saved?.playing) player.play();
  memory.keep(() => ({ mistake: chosen().id, at: player.at, playing: player.playing }));
}
