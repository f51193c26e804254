// A Recording that is too long for one reply comes in parts. A service keeps nothing, so for each
// part the program is run again, and the supervisor leaves out what we have. It sends a hash of that
// in its place: if it is the hash of ours, the parts and the ending are all of one run.

import { textOf } from './batch.js';
import { mix } from './unpack.js';
/** @import { Supervised } from './batch.js' */
/** @import { Watching } from '../tutor/downloads.js' */

/** The services are free, so only so many requests go out unless the reader asks again, and so many in all. */
const [AT_ONCE, IN_ALL] = [3, 10];

/** A run that takes more seconds than this is repeated only for the reader's asking, and then once. */
const QUICK = 4;

/**
 * Whether the gap begins among a Recording's steps. See book/tools/recorder/src/read/mod.rs.
 * @param {Supervised} ran
 */
function lacksSteps({ stdout: { head, gap } }) {
  const text = gap ? new TextDecoder().decode(head) : '';
  // eslint-disable-next-line no-control-regex
  return text.includes('\x10\x1e') && !/[\t\x1e]X\t/.test(text);
}

/**
 * As the tutor wants it, and with the means to fetch more, if there is more.
 * @param {Supervised} ran
 * @param {(skip: number, watching: Watching, part: number) => Promise<Supervised>} again
 * @param {number} [parts] how many it is made of
 * @returns {Ran}
 */
export function ranOf(ran, again, parts = 1) {
  const told = { ...ran, stdout: textOf(ran.stdout), stderr: textOf(ran.stderr) };
  if (!lacksSteps(ran) || ran.skipped === undefined) return told;
  if (parts >= IN_ALL) return { ...told, caveat: Queens.say('services.parts.too-long') };
  const isQuick = ran.time <= QUICK;

  /** @type {NonNullable<Ran['more']>} */
  async function more(watching) {
    let [whole, count] = [ran, parts];
    const most = Math.min(IN_ALL, parts + (isQuick ? AT_ONCE : 1));
    while (count < most && lacksSteps(whole)) {
      const { head } = whole.stdout;
      let next;
      try {
        next = await again(head.length, watching, count + 1);
      } catch (error) {
        if (watching.signal?.aborted) throw error;
        return { ...ranOf(whole, again, count), caveat: /** @type {Error} */ (error).message };
      }
      if (next.skipped !== head.reduce(mix, 0)) {
        return { ...ranOf(whole, again, count), more: undefined, caveat: Queens.say('services.parts.differs') };
      }
      const joined = new Uint8Array(head.length + next.stdout.head.length);
      joined.set(head);
      joined.set(next.stdout.head, head.length);
      whole = { ...next, stdout: { ...next.stdout, head: joined } };
      count++;
    }
    return ranOf(whole, again, count);
  }
  return { ...told, more, isQuick };
}
