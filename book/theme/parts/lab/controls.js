// What the lab's two forms are made of.

const { action, element, say } = Queens;

/** The first line that has anything on it. @param {string} text */
export const firstLine = (text) => /\S.*/.exec(text)?.[0] ?? '';

/** A row of buttons, one for each example. @param {string[]} names @param {(name: string) => void} choose */
export function exampleButtons(names, choose) {
  const buttons = names.map((name) => action(say(`lab.example.${name}`), () => choose(name)));
  return element('div', { class: 'lab-row lab-examples', role: 'group', 'aria-label': say('lab.examples') }, element('span', { 'aria-hidden': true }, say('lab.examples')), ...buttons);
}

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => element('label', { class: 'lab-field' }, element('span', {}, label), control);

/** Says why something was not done, or that it was. */
export function makeNotice() {
  const box = element('p', { class: 'lab-notice', role: 'status' });
  const tell = (text = '', isBad = false) => {
    box.textContent = text;
    box.classList.toggle('bad', isBad);
  };
  return { box, tell };
}
