// Words and elements. The page that `queens step` writes has these, and nothing else of this folder.

/** @type {typeof Queens.say} */
export function say(key, values = {}) {
  if (typeof QUEENS_WORDS[key] !== 'string') throw new Error(`no words for ${key}`);
  return QUEENS_WORDS[key].replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}

/** @type {typeof Queens.element} */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    // An ARIA state needs its "false" spelt out.
    const isFlag = typeof value === 'boolean' && !name.startsWith('aria-');
    if (isFlag) made.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/** @type {typeof Queens.withCode} */
export const withCode = (text) => text.split(/`([^`\n]*)`/).map((piece, at) => (at % 2 ? element('code', {}, piece) : piece));
