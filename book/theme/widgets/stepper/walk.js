// From the answers so far to the next question. It repeats `Plan::next` of
// book/tools/finder/src/questions/walk.rs, which says why, and a test holds the two together.

/**
 * @typedef {'yes' | 'no' | 'not-sure'} Answer
 * @typedef {{ wrong: number, unsure: number[], is_proved: boolean }} Conclusion
 */

/**
 * The node to ask about, or else the conclusion.
 * @param {Wire.Plan} plan
 * @param {[node: number, answer: Answer][]} answers
 * @returns {number | Conclusion}
 */
export function nextOf({ nodes, first }, answers) {
  const said = new Map(answers);
  const wrong = answers.filter(([, answer]) => answer === 'no').pop()?.[0] ?? nodes.length - 1;
  const callers = new Map([[wrong, wrong]]);
  for (let node = wrong; node >= 0; node -= 1) {
    if (callers.has(node) && said.get(node) !== 'yes') for (const made of nodes[node].made) callers.set(made, node);
  }
  const suspects = [...callers.keys()].filter((node) => node < wrong).sort((a, b) => a - b);
  const open = suspects.filter((node) => !said.has(node));
  if (open.length === 0) {
    const unsure = suspects.filter((node) => said.get(node) === 'not-sure');
    return { wrong, unsure, is_proved: unsure.length === 0 && nodes[wrong].is_whole };
  }
  const weights = nodes.map(() => 0);
  for (const node of suspects) {
    weights[node] += Number(!said.has(node));
    weights[callers.get(node) ?? wrong] += weights[node];
  }
  const offHalf = (/** @type {number} */ node) => Math.abs(2 * weights[node] - weights[wrong] - 1);
  return first.find((node) => open.includes(node)) ?? open.reduce((best, node) => (offHalf(node) < offHalf(best) ? node : best));
}
