// Marks what has been passed, in the contents and in the list of exercises.

import { LANGUAGES } from '../../shared/table.js';
import { get, storedNames, unsaved } from './store.js';

const { element, say } = Queens;

/** The passes that are marked now. Every keystroke in an editor is a change of work. */
let marked = '';

/** @param {string} exercise */
const languagesPassed = (exercise) => LANGUAGES.filter(({ extension }) => get(`pass/${exercise}.${extension}`));

/** In any language. @param {string} exercise */
const isPassed = (exercise) => Boolean(get(`pass/${exercise}`)) || languagesPassed(exercise).length > 0;

export async function showProgress() {
  const passes = [...storedNames(), ...unsaved.keys()].filter((name) => name.startsWith('pass/')).sort().join();
  if (passes === marked) return;
  const course = await Queens.load('course').catch(() => null);
  if (!course) return;
  marked = passes;
  for (const old of document.querySelectorAll('.work-count, .work-mark')) old.remove();
  const exercises = Object.keys(course);
  for (const chapter of new Set(Object.values(course))) {
    markChapter(chapter, exercises.filter((exercise) => course[exercise] === chapter));
  }
  markChapter('exercises', exercises);
  exercises.filter(isPassed).forEach(markExercise);
}

/**
 * @param {string} chapter
 * @param {string[]} exercises
 */
function markChapter(chapter, exercises) {
  const [passed, all] = [exercises.filter(isPassed).length, exercises.length];
  if (passed === 0) return;
  const label = say('work.count', { passed, all });
  const attributes = { class: `work-count${passed === all ? ' is-done' : ''}`, role: 'img', 'aria-label': label, title: label };
  const count = element('span', attributes, passed === all ? '✓' : `${passed}/${all}`);
  document.querySelector(`#contents a[href="${chapter}.html"]`)?.append(count);
}

/** @param {string} exercise */
function markExercise(exercise) {
  const languages = languagesPassed(exercise).map(({ id }) => say(`site.code.kind.${id}`)).join(say('figure.comma'));
  const text = languages ? say('work.passed-in', { languages }) : say('work.passed');
  const tick = element('span', { 'aria-hidden': true }, ' ✓\u00a0');
  document.querySelector(`li > [data-exercise="${exercise}"]`)?.append(element('span', { class: 'work-mark' }, tick, text));
}
