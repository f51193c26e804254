// What the reader has typed into one of the lab's forms. Each thing is kept beside the others, so
// an example, a file or a link replaces nothing. One of those is kept from its first change on.

import { field } from './controls.js';

const { action, element, say } = Queens;

/**
 * @typedef {Record<string, string>} Fields
 * @typedef {{ id: string, fields: Fields }} Kept
 *
 * @typedef {object} Form
 * @property {string} name Under which its things are kept.
 * @property {() => Fields} read
 * @property {(fields: Fields) => void} fill Empties whatever is left out.
 * @property {(fields: Fields) => string} title Empty if there is nothing in it.
 */

/** @param {any} value @returns {value is Fields} */
export const isFields = (value) => value instanceof Object && Object.values(value).every((field) => typeof field === 'string');

export class Shelf {
  /** What is in the form, if it is the reader's. @type {string | null} */
  id = null;

  /** The history for Undo of each thing that has been in the form, by its id. @type {Map<string | null, object | undefined>} */
  histories = new Map();

  /** @param {Work} work @param {Parts['editor']} editors @param {Form} form */
  constructor(work, editors, form) {
    this.editors = editors;
    this.work = work;
    this.form = form;
    this.key = `lab/${form.name}`;
    this.memory = Queens.memory(this.key);
    this.menu = element('select');
    this.menu.addEventListener('change', () => this.open(this.menu.value));
    this.remove = action(say('lab.delete'), () => this.discard());
    const menu = field(say(`lab.${form.name}.yours`), this.menu);
    this.element = element('div', { class: 'lab-row lab-shelf' }, menu, this.remove);
    this.fresh = action(say('lab.new'), () => this.visit({}));
    work.watch(this.key, () => this.follow());
  }

  /** Read afresh each time, since another tab may have added to it. @returns {Kept[]} */
  all() {
    const kept = this.work.get(this.key);
    return Array.isArray(kept) ? kept.filter((it) => typeof it?.id === 'string' && isFields(it.fields)) : [];
  }

  /** For the editor of what is in the form. */
  changes() {
    if (!this.histories.has(this.id)) this.histories.set(this.id, this.editors.changes());
    return this.histories.get(this.id);
  }

  /** Takes up what this tab last showed, or else what was last typed. @param {() => void} [begin] Fills the form if there is neither. */
  resume(begin) {
    const { saved, keep } = this.memory;
    const isKept = this.all().some(({ id }) => id === saved?.id);
    if (!isKept && isFields(saved?.fields) && this.memory.resumes) this.visit(saved.fields);
    else if (begin && this.all().length === 0) begin();
    else this.open(isKept ? saved.id : this.all()[0]?.id);
    keep(() => ({ id: this.id, fields: this.form.read() }));
  }

  /** @param {string | undefined} id */
  open(id) {
    const kept = this.all().find((it) => it.id === id);
    this.id = kept?.id ?? null;
    this.histories.delete(null);
    this.form.fill(kept?.fields ?? {});
    this.list();
  }

  /** Shows something that is not the reader's, or not yet. @param {Fields} fields */
  visit(fields) {
    this.id = null;
    this.histories.delete(null);
    this.form.fill(fields);
    this.list();
  }

  /** After each change by the reader. */
  save() {
    const fields = this.form.read();
    const changes = this.changes();
    this.id ??= Math.random().toString(36).slice(2);
    this.histories.set(this.id, changes);
    const others = this.all().filter(({ id }) => id !== this.id);
    this.work.set(this.key, this.form.title(fields) ? [{ id: this.id, fields }, ...others] : others);
    this.list();
  }

  discard() {
    if (!confirm(say('lab.sure', { title: this.form.title(this.form.read()) }))) return;
    this.work.set(this.key, this.all().filter(({ id }) => id !== this.id));
    this.open(this.all()[0]?.id);
  }

  /** Takes in what another tab has typed. */
  follow() {
    const kept = this.all().find(({ id }) => id === this.id);
    if (kept && JSON.stringify(kept.fields) !== JSON.stringify(this.form.read())) this.form.fill(kept.fields);
    this.list();
  }

  list() {
    const all = this.all();
    const isListed = all.some(({ id }) => id === this.id);
    const options = all.map(({ id, fields }) => new Option(this.form.title(fields).slice(0, 60), id, false, id === this.id));
    const prompt = Object.assign(new Option(say('lab.go-back', { count: all.length }), '', false, true), { disabled: true });
    this.menu.replaceChildren(...(isListed ? [] : [prompt]), ...options);
    this.element.hidden = all.length === 0;
    this.remove.hidden = !isListed;
  }
}
