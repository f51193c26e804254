// Sees that a pasted program is taken for the language that it is in. The tutor tells which.

/** @import { makeNotice } from './controls.js' */

const { action, say } = Queens;

const nameOf = (/** @type {Code} */ code) => say(`site.code.kind.${code}`);

/**
 * @typedef {object} Form
 * @property {() => { code: Code, source: string }} read
 * @property {(code: Code) => void} choose Changes the language, and keeps the rest.
 * @property {(args: string) => void} hint Takes an input that would suit the program, or ''.
 * @property {ReturnType<typeof makeNotice>} notice
 */

export class LanguageCheck {
  /** The text whose language is not in doubt. */
  known = '';

  /** Whether the reader has chosen a language for this program, which then stands. */
  isChosen = false;

  /** @param {Form} form */
  constructor(form) {
    this.form = form;
  }

  /** For what came with its language: an example, a link, or something kept. @param {string} source */
  trust(source) {
    [this.known, this.isChosen] = [source, false];
  }

  /** For a paste, or a file whose name does not tell. */
  doubt() {
    this.trust('');
    return this.confirms();
  }

  insist() {
    this.isChosen = true;
  }

  /**
   * Whether the program may be run as it stands. After a change of language it may not, since
   * the reader has yet to see where it would then be sent.
   */
  async confirms() {
    const { read, choose, hint, notice } = this.form;
    const { code, source } = read();
    if (this.isChosen || source === this.known || !source.trim()) return true;
    const look = await this.ask(code, source);
    if (read().code !== code || read().source !== source) return false;
    if (look?.surely) choose(look.surely);
    hint(look?.args ?? '');
    notice.tell(look?.surely ? say('lab.guess.changed', { name: nameOf(look.surely) }) : '');
    if (look?.perhaps.length) this.offer(code, look.perhaps);
    else this.known = source;
    return !look?.surely && !look?.perhaps.length;
  }

  /** Nothing where there is no tutor to ask. @param {Code} code @param {string} source */
  async ask(code, source) {
    try {
      const tutor = await Queens.part('tutor');
      const onProgress = (/** @type {string} */ text) => this.form.notice.tell(text);
      return (await tutor.where('read')).works ? await tutor.ask({ task: 'look', code, source }, { onProgress }) : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {Code} chosen @param {Code[]} others */
  offer(chosen, others) {
    const { choose, notice } = this.form;
    const button = (/** @type {Code} */ code) =>
      action(nameOf(code), () => {
        choose(code);
        this.insist();
        notice.tell(say('lab.guess.chosen', { name: nameOf(code) }));
      });
    notice.tell(say('lab.guess.which', { name: nameOf(chosen) }));
    notice.box.append(...[...others, chosen].flatMap((code) => [' ', button(code)]));
    notice.box.scrollIntoView({ block: 'nearest' });
  }
}
