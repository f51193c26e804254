/**
 * How many characters two texts have in common at their start, and then at their end. What lies between has changed.
 * @param {string} a
 * @param {string} b
 */
export function commonEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start += 1;
  while (start + end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end += 1;
  return { start, end };
}
