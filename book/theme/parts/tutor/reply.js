// What the tutor sends back, from either host. See book/tools/tutor/src/page/.

/** @type {(message: string, marks?: Mark[]) => Refusal} */
export function refusal(message, marks = []) {
  return Object.assign(new Error(message), { marks });
}

/**
 * The answer, or else its Refusal is thrown.
 * @param {Wire.Reply} reply
 * @returns {any}
 */
export function unwrap(reply) {
  if ('refusal' in reply) throw Object.assign(refusal(reply.refusal.message), reply.refusal);
  return 'answer' in reply ? reply.answer : undefined;
}
