// What the tutor sends back, from either host. See book/tools/tutor/src/page/.

/** @type {(message: string, marks?: Mark[]) => Refusal} */
export function refusal(message, marks = []) {
  return Object.assign(new Error(message), { marks });
}

/**
 * The answer, or else its Refusal is thrown.
 * @param {{ answer?: any, refusal?: { message: string, marks: Mark[], call?: string | null } }} reply
 */
export function unwrap({ answer, refusal: refused }) {
  if (refused) throw Object.assign(refusal(refused.message), refused);
  return answer;
}
