// Imported work that differs from the browser's: both sides with their dates, and Replace.

/** @import { Piece } from './merge.js' */

const { action, element, say } = Queens;

const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });

/** The last change to any of some pieces, or 0 if one has no date. @param {(number | undefined)[]} times */
const latest = (times) => (times.every((at) => new Date(at ?? NaN).getTime() > 0) ? Math.max(...times.map(Number)) : 0);

/** Code is shown whole, and an answer as it was given. @param {any} value */
const shown = (value) => (typeof value === 'string' ? value : String(value?.given ?? JSON.stringify(value)));

/**
 * @param {'here' | 'imported'} side
 * @param {unknown[]} values
 * @param {number} at
 * @param {number} otherAt
 */
function sideOf(side, values, at, otherAt) {
  const label = say(`files.side.${side}`, { date: at ? dates.format(at) : say('files.side.undated') });
  const newer = otherAt && at > otherAt ? [' ', element('strong', {}, say('files.side.newer'))] : [];
  const texts = [...new Set(values.map(shown))].map((text) => element('pre', { tabindex: 0, translate: 'no' }, text));
  return element('details', {}, element('summary', {}, label, ...newer), ...texts);
}

/**
 * Whatever code it replaces becomes an earlier draft. If there is no room for that, nothing is replaced.
 * @param {Work} work
 * @param {Piece[]} pieces
 * @returns {string} a key of `[files]` that says how it went
 */
function replace(work, pieces) {
  // The draft goes in last, so that it is the first to come back.
  const texts = pieces.map(({ name }) => name).filter((name) => typeof work.get(name) === 'string').sort().reverse();
  if (!texts.every((name) => work.putAside(name, work.get(name)))) return 'no-room';
  for (const { name, value, at } of pieces) work.receive(name, value, at);
  return texts.length > 0 ? 'replaced-and-kept' : 'replaced';
}

/**
 * @param {Work} work
 * @param {string} title
 * @param {Piece[]} pieces
 */
export function clashItem(work, title, pieces) {
  const [ownAt, theirsAt] = [latest(pieces.map(({ name }) => work.changedAt(name))), latest(pieces.map(({ at }) => at))];
  const button = action(say('files.replace'), () => {
    const outcome = replace(work, pieces);
    button.remove();
    item.append(element('p', {}, say(`files.${outcome}`)));
    item.focus();
  }, { 'aria-label': say('files.replace-one', { title }) });
  const item = element('li', { tabindex: -1 },
    element('div', {}, element('b', {}, title), button),
    sideOf('here', pieces.map(({ name }) => work.get(name)), ownAt, theirsAt),
    sideOf('imported', pieces.map(({ value }) => value), theirsAt, ownAt));
  return item;
}
