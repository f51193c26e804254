// Numbers, as readers type them.

/**
 * A number, however it was typed. Null for what might mean two things, such as `2,5`.
 * @param {string} typed
 */
export function numberIn(typed) {
  const text = typed.normalize('NFKC').replaceAll('。', '.').replaceAll('−', '-').trim();
  const isGrouped = /^[-+]?[1-9]\d{0,2}((, ?|[\s'’_])\d{3})+(\.\d*)?$/.test(text);
  const bare = isGrouped ? text.replace(/[\s,'’_]/g, '') : text;
  return /^[-+]?(\d{1,15}\.?\d*|\.\d+)$/.test(bare) ? String(Number(bare)) : null;
}
