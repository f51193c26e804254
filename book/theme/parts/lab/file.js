// A file of the reader's, as text.

/** @import { makeNotice } from './controls.js' */

const { action, element, say } = Queens;

/** In KiB: the longest program that the tutor takes from a page. */
const FILE_LIMIT = 256;

/**
 * A button that opens a file.
 * @param {(text: string, name: string) => void} take
 * @param {ReturnType<typeof makeNotice>} notice
 */
export function fileButton(take, notice) {
  const refuse = (/** @type {string} */ why) => notice.tell(why, true);
  const ask = (/** @type {HTMLElement} */ question) => {
    notice.tell();
    notice.box.append(question);
    question.scrollIntoView({ block: 'center' });
  };
  const picker = element('input', { type: 'file', hidden: true });
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const { name } = file;
    const isTooBig = file.size > FILE_LIMIT * 1024;
    const read = isTooBig ? null : await Promise.all([file.arrayBuffer(), Queens.part('files')]).catch(() => null);
    // So that the same file can be opened again.
    picker.value = '';
    if (!read) return refuse(say(isTooBig ? 'lab.file.too-big' : 'lab.file.unreadable', { name, limit: FILE_LIMIT }));
    const [bytes, files] = read;
    const text = await files.textOf(name, new Uint8Array(bytes), ask);
    if (text === null) refuse(say('lab.file.not-text', { name }));
    else if (!text.trim()) refuse(say('lab.file.empty', { name }));
    else take(text, name);
  });
  return [action(say('lab.file.open'), () => picker.click()), picker];
}
