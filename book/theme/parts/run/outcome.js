// How a run ended, in words.

import { languageOf } from '../../shared/languages.js';
import { printed, sentence } from './elements.js';

const { say } = Queens;

/** A key under `run.end`. @param {Ran} ran @param {Runnable} program */
export function outcomeOf({ end, status, stdout, stderr }, { code, source }) {
  if (end === 'signalled' || (end === 'exited' && status)) return stderr || end === 'signalled' ? 'crashed' : 'status';
  if (end !== 'exited') return end;
  if (stdout || stderr) return 'succeeded';
  const assertion = languageOf(code)?.assertion;
  return assertion && new RegExp(assertion, 'm').test(source) ? 'silent' : 'unchecked';
}

/**
 * The tutor has more to say of a failure than we have, where it is at hand.
 * @param {Answers['run']} ran
 * @param {string} outcome
 */
export function tellRun({ paragraphs = [], status, compiler, stdout, stderr }, outcome) {
  const tone = { succeeded: 'good', silent: 'good', unchecked: '' }[outcome] ?? 'bad';
  const told = paragraphs.flatMap((paragraph) => ('text' in paragraph ? [paragraph.text] : []));
  const heading = (tone === 'bad' && told.shift()) || say(`run.end.${outcome}`, { status: status ?? '' });
  const streams = outcome === 'rejected' ? [compiler || stderr] : [stdout, stderr];
  return [sentence(heading, tone), ...told.map((text) => sentence(text)), ...streams.flatMap(printed)];
}

/** Its first paragraph is ours, and any others are the compiler's. @param {Refusal} refusal */
export function tellRefusal({ message }) {
  const [said, ...quoted] = message.split(/\n{2,}/);
  return [sentence(said, 'bad'), ...printed(quoted.join('\n\n'))];
}
