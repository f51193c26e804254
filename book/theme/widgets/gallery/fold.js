// Turning and mirroring a board finds the others of its class, which join its pile.

import { thumbnail } from '../kit/board.js';
import { button, motionIsReduced, part, relabel, Tally } from '../kit/controls.js';
import { upTo } from '../kit/data.js';
import { inTurn, say } from '../kit/words.js';
/** @import { Gallery } from './gallery.js' */

/** For each change, how the new board, and a crown on it, must be set to look like the old. */
const REVERSALS = {
  turned: { board: 'rotate(-90deg)', crown: 90 },
  mirrored: { board: 'rotateY(180deg)', crown: 0 },
};

/** @param {Gallery} gallery */
export function offerFolding(gallery) {
  const { exhibits, wall, caption } = gallery;
  const classes = exhibits.filter((exhibit, index) => exhibit.class[0] === index).length;
  const family = part('gallery-family');
  const counts = new Tally();
  const isFolded = () => wall.piles().length === classes;

  /** @param {keyof typeof REVERSALS} how */
  function change(how) {
    const from = gallery.chosen;
    const to = exhibits[from][how];
    const isNew = wall.tops[to] !== wall.tops[from];
    wall.gather(to, from);
    gallery.enlarge(to, false);
    if (!motionIsReduced()) animateChange(gallery.scene.element, REVERSALS[how]);
    const size = exhibits[to].class.length;
    const outcome = wall.pile(to).length === size ? 'whole' : isNew ? 'joins' : 'known';
    draw(inTurn(say(`fold.${how}`, { from: from + 1, to: to + 1 }), say(`fold.${outcome}`, { size })));
  }

  function foldOrSpread() {
    wall.tops = isFolded() ? upTo(exhibits.length) : exhibits.map((exhibit) => exhibit.class[0]);
    gallery.enlarge(wall.tops[gallery.chosen], true);
    const sizes = wall.piles().map((top) => wall.pile(top).length);
    const terms = [...new Set(sizes)]
      .sort((a, b) => b - a)
      .map((size) => `${sizes.filter((other) => other === size).length}×${size}`);
    draw(say(isFolded() ? 'fold.folded' : 'fold.spread', { all: exhibits.length, classes, sum: terms.join(' + ') }));
  }

  /** @param {string} news */
  function draw(news) {
    const pile = wall.pile(gallery.chosen);
    family.replaceChildren(
      ...exhibits[gallery.chosen].class.map((index) => {
        if (!pile.includes(index)) return part('widget-gap');
        return part(index === gallery.chosen ? 'chosen' : '', thumbnail(exhibits[index].columns));
      }),
    );
    counts.show({
      'in-pile': `${pile.length} / ${exhibits[gallery.chosen].class.length}`,
      piles: wall.piles().length,
    });
    relabel(all, say(isFolded() ? 'fold.spread-all' : 'fold.fold-all'), null);
    caption.show(news, isFolded() ? 'safe' : '');
  }

  const turn = button(say('fold.turn'), 'turn', () => change('turned'));
  const mirror = button(say('fold.mirror'), 'mirror', () => change('mirrored'));
  const all = button('', null, foldOrSpread);
  all.classList.add('fold-all');
  turn.classList.add('primary');
  mirror.classList.add('primary');
  gallery.side.append(family, part('widget-buttons', turn, mirror, all), caption.element, counts.element);
  gallery.onChoice = () => draw(say('fold.chosen', { number: gallery.chosen + 1 }));
}

/** @type {(board: SVGElement, reversal: { board: string, crown: number }) => void} */
function animateChange(board, reversal) {
  const timing = { duration: 500, easing: 'ease-in-out' };
  // The board shrinks on the way, or its corners would sweep over the page.
  board.animate({ transform: [reversal.board, 'none'], scale: [1, reversal.crown ? 0.72 : 1, 1] }, timing);
  // Where one animation cannot add to a transform, the crowns turn with the board.
  if (!('composite' in KeyframeEffect.prototype)) return;
  const about = (/** @type {number} */ angle) => `translate(50px, 50px) rotate(${angle}deg) translate(-50px, -50px)`;
  for (const crown of board.querySelectorAll('.queen')) {
    crown.animate({ transform: [about(reversal.crown), about(0)] }, { ...timing, composite: 'add' });
  }
}
