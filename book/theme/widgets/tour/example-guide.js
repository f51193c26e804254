// A Recording of an example's Rust, told as if it were of the reader's language.

import { LANGUAGES } from '../../shared/table.js';
import { EVENT, Recording } from '../kit/recording.js';
import { NONE } from '../kit/values.js';
import { asCode, say } from '../kit/words.js';
import { Guide } from '../stepper/guide.js';
/** @import { Routine } from '../kit/recording.js' */

/** What each language has for Rust's `None`. @type {Record<string, string>} */
const NOTHING = Object.fromEntries(LANGUAGES.map((language) => [language.id, language.null]));

/** @type {(translation: Wire.Translation, name: string) => string} */
const spelt = ({ names }, name) => (Object.keys(names).includes(name) ? names[name] : name);

/** What a line of Python, Java or C++ tests. Empty unless all of it is there, and then nothing is said of it. @param {string} line */
function conditionOn(line) {
  const [, braced, indented] = /^[\s}]*(?:else if|elif|if|while) (?:\((.*)\) \{|(.*):)$/.exec(line) ?? [];
  return braced ?? indented ?? '';
}

/** The steps keep their numbers. @type {(json: any, language: string, translation: Wire.Translation) => Recording} */
export function translated(json, language, translation) {
  const line = (/** @type {number} */ number) => translation.lines[number - 1] ?? 0;
  const renamed = (/** @type {{ name: string }} */ named) => ({ ...named, name: spelt(translation, named.name) });
  // The parts of a value come before it, so `Some(x)` finds its `x` ready.
  /** @type {any[]} */
  const values = [];
  for (const value of json.values) {
    const [tag, name] = Array.isArray(value) ? value : [];
    if (tag === 'r' && name === 'Some') values.push(values[value[3]]);
    else values.push(tag === 'w' && name === 'None' ? ['w', NOTHING[language]] : value);
  }
  // Rust unwraps an argument into a new variable of the same name, where the others have only one.
  const { variables } = json;
  const isUnwrapped = variables.map((/** @type {any} */ { kind, name, function: owner }) =>
    kind === 'local' && json.functions[owner].parameters.some((/** @type {number} */ it) => variables[it].name === name));
  const step = (/** @type {number[]} */ [kind, subject, ...changes]) =>
    [kind, kind === EVENT.line ? line(subject) : subject, ...changes.filter((_, at) => !isUnwrapped[changes[at - (at % 3)]])];
  const lines = translation.source.split('\n');
  const reworded = (/** @type {Wire.RecordingJson['conditions'][0]} */ condition) =>
    (condition.kind === 'each' ? condition : { ...condition, text: conditionOn(lines[line(condition.line) - 1] ?? '') });
  // The listing has these functions alone, so each runs up to the next.
  const starts = json.functions.map((/** @type {Routine} */ routine) => line(routine.line));
  const lastLine = (/** @type {number} */ first) => Math.min(lines.length, ...starts.map((/** @type {number} */ start) => (start > first ? start - 1 : Infinity)));
  return new Recording({
    ...json,
    language,
    values,
    source: translation.source,
    // It is written as Rust would write it.
    answer: null,
    functions: json.functions.map((/** @type {Routine} */ routine) => ({ ...renamed(routine), line: line(routine.line), lastLine: lastLine(line(routine.line)) })),
    variables: variables.map(renamed),
    conditions: language === 'rust' ? json.conditions : json.conditions.map(reworded),
    steps: json.steps.map(step),
  });
}

export class ExampleGuide extends Guide {
  /** The expression that was run is Rust, so the first call is named in its place. @type {Guide['tell']} */
  tell(step, isAsking) {
    const { calls, values } = this.recording;
    const call = asCode(this.written(calls[0]));
    if (step.kind === 'start') return say('example.start', { call });
    if (step.kind !== 'end') return super.tell(step, isAsking);
    const { result } = calls[0];
    return result === NONE ? say('example.end', { call }) : say('example.end-value', { call, value: asCode(values.text(result, 80)) });
  }
}
