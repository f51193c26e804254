// Tells the reader that work is not being kept, at the foot of the window.

const { action, element, say } = Queens;

/** @param {HTMLElement} outcome is told what came of it */
export const exportButton = (outcome) => action(say('work.export'), async () => {
  const saving = Queens.part('files').then((files) => files.save());
  outcome.textContent = await saving.catch(() => say('work.no-export'));
});

/**
 * Each trouble is told once on a page, and again only if a further thing is at stake.
 * @type {Map<string, { names: Set<string>, notice?: HTMLElement }>}
 */
const reported = new Map();

/**
 * @param {string} trouble
 * @param {string} name
 * @param {() => void} setAside the way out, where a record is damaged
 */
export function report(trouble, name, setAside) {
  const told = reported.get(trouble) ?? { names: new Set() };
  reported.set(trouble, told);
  if (told.names.has(name)) return;
  told.names.add(name);
  if (told.notice?.isConnected) return;

  const outcome = element('p');
  // What was not saved is in this page alone, so it has to be exported from here.
  const save = exportButton(outcome);
  const aside = trouble === 'damaged' ? [action(say('work.set-aside'), setAside)] : [];
  const close = action(say('site.close'), () => told.notice?.remove());
  document.querySelector('.work-notice')?.remove();
  const text = element('p', {}, say(`work.trouble.${trouble}`));
  told.notice = element('div', { class: 'work-notice', role: 'alert' }, text, outcome, save, ...aside, close);
  document.body.append(told.notice);
}

/** @param {string} trouble One that has passed. */
export function withdraw(trouble) {
  reported.get(trouble)?.notice?.remove();
  reported.delete(trouble);
}
