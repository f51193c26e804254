// The puzzle itself: place, drag and lift queens, with undo and hints.

import { thumbnail } from '../kit/board.js';
import { button, Caption, checkbox, enable, labelled, part, sizeMenu, Tally } from '../kit/controls.js';
import { allSquares, attacksAmong, kit, lineBetween, sameSquare, upTo } from '../kit/data.js';
import { LiveBoard, onBoard } from '../kit/squares.js';
import { inTurn, say, squareName, tellAttack } from '../kit/words.js';
import { Found } from './found.js';
import { hintFor } from './hint.js';
/** @import { Square } from '../kit/data.js' */
/** @import { Drag } from '../kit/squares.js' */
/** @import { Widget } from '../mount.js' */
/** @import { Hint } from './hint.js' */

/** How many of the latest finds are pictured. */
const SHELF = 6;

/**
 * @typedef {{queens: Square[], forgotten?: string[]}} Earlier What Undo brings back: a position, and after a reset the finds too.
 * @typedef {{n: number, queens: Square[], earlier: Earlier[], showsReach: boolean}} SavedGame
 */

/** @type {Widget} */
export async function playWidget(live, _, memory) {
  /** @type {SavedGame} */
  const saved = memory.saved ?? { n: kit.solvedSizes[0], queens: [], earlier: [], showsReach: true };
  if (!kit.solvedSizes.includes(saved.n)) throw new RangeError(`there is no game of size ${saved.n}`);
  const game = new Game(live, saved, await Queens.load(`solutions-${saved.n}`));
  memory.keep(() => ({ n: game.n, queens: game.queens, earlier: game.earlier, showsReach: game.showsReach }));
  // Another tab, or the other edition before Back, may have found more.
  for (const type of ['storage', 'pageshow']) addEventListener(type, () => game.draw());
}

class Game {
  /** @param {HTMLElement} live @param {SavedGame} saved @param {number[][]} solutions */
  constructor(live, { n, queens, earlier, showsReach }, solutions) {
    this.n = n;
    this.solutions = solutions;
    this.found = new Found(n, solutions);
    this.queens = onBoard(queens, n);
    this.earlier = earlier.map((before) => ({ ...before, queens: onBoard(before.queens, n) }));
    /** @type {Hint | null} */
    this.hint = null;
    this.showsReach = showsReach;

    this.board = new LiveBoard((square) => this.press(square), this.dragging());
    this.caption = new Caption();
    this.counts = new Tally();
    this.shelf = part('play-shelf');
    this.sizes = sizeMenu(kit.solvedSizes, n, (chosen) => this.open(chosen));
    this.undo = button(say('play.undo'), 'undo', () => this.takeBack());
    this.clear = button(say('play.clear'), 'clear', () => this.moveTo([], say('play.cleared')));
    this.help = button(say('play.hint'), 'hint', () => this.giveHint());
    this.reset = button(say('play.reset'), 'restart', () => this.startOver());
    this.reset.classList.add('quiet');
    const reach = checkbox(say('play.reach'), showsReach, (on) => {
      this.showsReach = on;
      this.draw();
    });
    const side = part(
      'widget-side',
      this.caption.element,
      part('widget-buttons', this.undo, this.clear, this.help),
      this.counts.element,
      this.shelf,
      part('widget-options', labelled(say('board.size'), this.sizes), reach, this.reset),
    );
    live.append(part('widget-pair', this.board.element, side));
    if (queens.length === 0) this.caption.show(say('play.start', { n }));
    else if (this.solution()) this.caption.show(say('play.solved'), 'safe');
    else this.tellPosition('');
    this.draw();
  }

  /** @param {number} n */
  async open(n) {
    try {
      const solutions = await Queens.load(`solutions-${n}`);
      if (this.sizes.value !== String(n)) return;
      Object.assign(this, { n, solutions, found: new Found(n, solutions), queens: [], earlier: [], hint: null });
      this.caption.show(say('play.start', { n }));
      this.draw();
    } catch {
      this.sizes.value = String(this.n);
      this.caption.show(say('board.not-loaded', { n }), 'conflict');
    }
  }

  /** @param {Square} square */
  press(square) {
    const others = this.queens.filter((queen) => !sameSquare(queen, square));
    const blanks = { square: squareName(square), n: this.n };
    if (others.length < this.queens.length) this.moveTo(others, say('play.lifted', blanks));
    else if (others.length < this.n) this.moveTo([...others, square], say('play.placed', blanks));
    else this.caption.show(say('play.full', blanks), 'try');
  }

  /** A drag is one move, and only where the queen is dropped counts. @returns {Drag} */
  dragging() {
    /** @type {Square[]} */
    let before = [];
    let held = -1;
    return {
      grab: (square) => {
        before = this.queens;
        held = before.findIndex((queen) => sameSquare(queen, square));
        this.hint = null;
      },
      move: (square) => {
        if (this.queens.some((queen) => sameSquare(queen, square))) return;
        this.queens = this.queens.map((queen, at) => (at === held ? square : queen));
        this.draw();
      },
      drop: () => {
        const [from, to] = [before[held], this.queens[held]];
        this.queens = before;
        if (sameSquare(from, to)) return;
        const news = say('play.moved', { from: squareName(from), to: squareName(to) });
        this.moveTo([...before.filter((queen) => queen !== from), to], news);
      },
    };
  }

  /** @param {Square[]} queens @param {string} news */
  moveTo(queens, news) {
    this.earlier.push({ queens: this.queens });
    this.arrive(queens, news);
  }

  /** An empty board, and no solution of this size found. */
  startOver() {
    this.earlier.push({ queens: this.queens, forgotten: this.found.names() });
    this.found.forget();
    Object.assign(this, { queens: [], hint: null });
    this.caption.show(say('play.started-over', { n: this.n }));
    this.draw();
  }

  takeBack() {
    const { queens = [], forgotten } = this.earlier.pop() ?? {};
    if (forgotten) this.found.add(forgotten);
    this.arrive(queens, say('play.undone'));
  }

  /** @param {Square[]} queens @param {string} news */
  arrive(queens, news) {
    this.queens = queens;
    this.hint = null;
    const solution = this.solution();
    if (solution) this.caption.show(this.record(solution), 'safe');
    else this.tellPosition(news);
    this.draw();
  }

  /** @param {string} news */
  tellPosition(news) {
    const attack = attacksAmong(this.queens).pop();
    if (attack) this.caption.show(inTurn(news, tellAttack(attack)), 'conflict');
    else this.caption.show(inTurn(news, say('play.to-go', { count: this.n - this.queens.length })));
  }

  /** The solution that stands on the board, if one does. */
  solution() {
    if (this.queens.length < this.n) return undefined;
    return this.solutions.find((columns) => this.queens.every(([row, col]) => columns[row] === col));
  }

  /** Counts a solution if it is new, and says so. @param {number[]} solution */
  record(solution) {
    if (this.found.boards().includes(solution)) return say('play.won-again');
    this.found.add([solution.join()]);
    const [found, all] = [this.found.names().length, this.solutions.length];
    return say(found === all ? 'play.won-all' : 'play.won', { found, all });
  }

  giveHint() {
    const found = this.found.boards();
    this.hint = hintFor(this.solutions, this.queens, (solution) => !found.includes(solution), this.hint !== null);
    this.caption.show(this.hint.text, 'try');
    this.draw();
  }

  draw() {
    const { n, queens, hint } = this;
    const board = this.board.begin(n);
    const attacks = attacksAmong(queens);
    const won = Boolean(this.solution());
    const isAttacked = (/** @type {Square} */ square) =>
      queens.some((queen) => !sameSquare(queen, square) && lineBetween(queen, square));
    for (const square of this.showsReach && !won ? allSquares(n).filter(isAttacked) : []) {
      if (queens.some((queen) => sameSquare(queen, square))) continue;
      board.tint(square, 'pale conflict');
      board.scene.cross('faint', board.centre(square), board.cell * 0.08);
    }
    for (const { a, b } of attacks) board.attack(a, b);
    for (const queen of won ? queens : []) board.tint(queen, 'safe');
    if (hint?.lift) board.ring(hint.lift, 'thick try');
    if (hint?.place) board.ring(hint.place, 'thick dashed safe');
    for (const queen of queens) board.queen(queen, won ? 'safe' : isAttacked(queen) ? 'conflict' : '');
    this.board.paint(queens, (square) => (isAttacked(square) ? say('board.attacked') : ''));

    enable(this.undo, this.earlier.length > 0);
    enable(this.clear, queens.length > 0);
    enable(this.help, !won);
    const boards = this.found.boards();
    enable(this.reset, queens.length + boards.length > 0);
    this.counts.show({
      queens: `${queens.length} / ${n}`,
      attacks: attacks.length,
      found: `${boards.length} / ${this.solutions.length}`,
    });
    const latest = boards.slice(-SHELF).map(thumbnail);
    const places = upTo(Math.min(SHELF, this.solutions.length));
    this.shelf.replaceChildren(...places.map((at) => latest[at] ?? part('widget-gap')));
  }
}
