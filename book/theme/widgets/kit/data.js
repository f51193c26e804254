// What the solver tells every widget; see builder/src/widgets/mod.rs.

/**
 * @typedef {[row: number, col: number]} Square
 * @typedef {Wire.AttackLine} Line
 * @typedef {{ a: Square, b: Square, line: Line }} Attack
 */

export const kit = {
  /** The outline of a queen, in a box of 100 by 100. */
  crown: '',
  /** @type {(Line | null)[][]} How a queen in the middle attacks each square round her. */
  lines: [],
  /** @type {number[]} */
  tracedSizes: [],
  /** @type {number[]} */
  solvedSizes: [],
};

/** A Recording brings the lines of its own board, which may be too few for the page's other boards. @param {Partial<typeof kit>} more */
export function extendKit({ lines = [], ...rest }) {
  Object.assign(kit, rest);
  if (lines.length > kit.lines.length) kit.lines = lines;
}

export async function loadKit() {
  extendKit(await Queens.load('kit'));
}

/** @param {number} n */
export const upTo = (n) => Array.from({ length: n }, (_, at) => at);

/** @type {(n: number) => Square[]} */
export const allSquares = (n) => upTo(n * n).map((at) => [Math.floor(at / n), at % n]);

/** @type {(columns: number[]) => Square[]} */
export const squaresOf = (columns) => columns.map((col, row) => [row, col]);

/** @type {(a: Square, b: Square) => boolean} */
export const sameSquare = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(a: Square, b: Square) => Line | null} */
export function lineBetween(a, b) {
  const middle = (kit.lines.length - 1) / 2;
  return kit.lines[middle + b[0] - a[0]]?.[middle + b[1] - a[1]] ?? null;
}

/** @type {(queens: Square[]) => Attack[]} */
export function attacksAmong(queens) {
  return queens.flatMap((b, at) =>
    queens.slice(0, at).flatMap((a) => {
      const line = lineBetween(a, b);
      return line ? [{ a, b, line }] : [];
    }),
  );
}
