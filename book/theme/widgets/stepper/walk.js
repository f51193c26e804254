// From the answers so far to the next question. It repeats walk.rs and odds.rs of
// book/tools/finder/src/questions/, which give the reasons, and a test holds the two together.
// The sums are done in the same order as there, so that they round alike.

/**
 * @typedef {'yes' | 'no' | 'not-sure'} Answer
 * @typedef {{ wrong: number, unsure: number[], is_proved: boolean, further: number | null }} Conclusion
 */

const [PATIENCE, EFFORT, NEAREST, CHANCES] = [3, 6, 10, [0.8, 0.2]];

/**
 * The innermost node that is known to be wrong.
 * @param {Wire.Plan} plan
 * @param {[node: number, answer: Answer][]} answers
 */
export const wrongOf = (plan, answers) => answers.filter(([, answer]) => answer === 'no').pop()?.[0] ?? plan.wrong;

/**
 * The node to ask about, or else the conclusion.
 * @param {Wire.Plan} plan
 * @param {[node: number, answer: Answer][]} answers
 * @returns {number | Conclusion}
 */
export function nextOf(plan, answers) {
  const [{ nodes }, said, wrong] = [plan, new Map(answers), wrongOf(plan, answers)];
  const reached = new Set([wrong]);
  for (const node of reached) if (said.get(node) !== 'yes') for (const made of nodes[node].made) reached.add(made);
  const suspects = [...reached].filter((node) => node < wrong).sort((a, b) => a - b);
  const open = suspects.filter((node) => !said.has(node));
  const unsure = suspects.filter((node) => said.get(node) === 'not-sure');
  const doubt = Math.min(...unsure.map((node) => nodes[node].start));
  const earlier = open.filter((node) => nodes[node].start < doubt);
  const isTired = earlier.length === 0 && unsure.length >= PATIENCE;
  const further = best(plan, earlier.length ? earlier : open, said, wrong);
  if (further !== null && !isTired) return further;
  return { wrong, unsure, is_proved: unsure.length === 0 && nodes[wrong].is_whole, further };
}

/** @param {Wire.Plan} plan @param {number[]} choices @param {Map<number, Answer>} said @param {number} wrong */
function best(plan, choices, said, wrong) {
  const { isWrong, holdsIt } = oddsOf(plan, said, wrong);
  const inProof = [...holdsIt];
  for (const made of plan.nodes[wrong].made) inProof[made] = holdsIt[made] + holdsIt[wrong];
  const worth = (/** @type {number} */ node) =>
    (2 * isWrong[node] * (1 - isWrong[node]) + inProof[node]) / (EFFORT + 31 - Math.clz32(plan.nodes[node].size));
  return choices.length ? choices.reduce((found, node) => (worth(node) > worth(found) ? node : found)) : null;
}

/** @param {Wire.Plan} plan @param {Map<number, Answer>} said @param {number} wrong */
function oddsOf({ nodes, lines }, said, wrong) {
  const once = 1 / nodes[nodes.length - 1].size;
  const [isWrong, holdsIt, beneath, right] = [0, 0, 1, 1].map((start) => nodes.map(() => start));
  for (const [line, weight] of lines) {
    for (const chance of [...CHANCES, once]) {
      let belief = weight;
      nodes.forEach((node, at) => {
        beneath[at] = node.made.reduce((all, made) => all * right[made], 1);
        right[at] = beneath[at];
        if (node.lines.includes(line)) right[at] *= 1 - (chance * node.nearness) / NEAREST;
        if (said.get(at) === 'yes') [belief, right[at]] = [belief * right[at], 1];
      });
      for (let at = 0; at <= wrong; at += 1) {
        isWrong[at] += belief * (1 - right[at]);
        holdsIt[at] += belief * (beneath[at] - right[at]);
      }
    }
  }
  const share = (/** @type {number} */ part) => (isWrong[wrong] > 0 ? part / isWrong[wrong] : 0);
  return { isWrong: isWrong.map(share), holdsIt: holdsIt.map(share) };
}
