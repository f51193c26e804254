// From a place in an element's text to the node that holds it.

/** @typedef {{node: Text, start: number}} Piece */

/**
 * The text nodes in an element, each with its place in their text when joined.
 * @param {Element} root
 * @param {(node: Text) => boolean} counts
 */
export function piecesOfText(root, counts = () => true) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  /** @type {Piece[]} */
  const pieces = [];
  let start = 0;
  for (let node; (node = walker.nextNode());) {
    if (!(node instanceof Text && counts(node))) continue;
    pieces.push({ node, start });
    start += node.length;
  }
  return pieces;
}

/**
 * The node that holds the character at a place, and the character's offset in it.
 * @param {Piece[]} pieces
 * @param {number} at
 * @returns {[Text, number]}
 */
export function pointInText(pieces, at) {
  const next = pieces.findIndex(({ start }) => start > at);
  const { node, start } = pieces[(next < 0 ? pieces.length : next) - 1];
  return [node, at - start];
}
