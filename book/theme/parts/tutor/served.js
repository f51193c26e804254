// The tutor behind `cargo book serve`. See book/tools/builder/src/site/serve/endpoint.rs.

import { refusal, unwrap } from './reply.js';

/** @returns {Wire.Offer | null} */
export function findOffer() {
  const offer = document.querySelector('meta[name="queens-served"]')?.getAttribute('content');
  return offer ? JSON.parse(offer) : null;
}

/** As inline/secret.js kept it. */
const keptSecret = () => Queens.recall('secret') ?? '';

/** @type {(offer: Wire.Offer) => Tutor} */
export function servedHost(offer) {
  return {
    async getReady() {},

    async where(task, code) {
      if (!keptSecret().startsWith(offer.run)) return { works: false, text: whyLocked() };
      if (task === 'read') return { works: true, text: Queens.say('tutor.served.reads') };
      const missing = code && offer.missing[code];
      return { works: !missing, text: missing || Queens.say('tutor.served.runs') };
    },

    async ask(question, { signal, onProgress } = {}) {
      onProgress?.(Queens.say(`tutor.served.doing.${question.task}`));
      const { status, text } = await post(offer, question, signal);
      if (status === 403 && text === 'secret') throw refusal(whyLocked());
      if (status === 500) throw refusal(Queens.say('tutor.served.broken'));
      if (status !== 200) throw refusal(Queens.say('tutor.served.refused', { status }));
      return unwrap(JSON.parse(text));
    },
  };
}

function whyLocked() {
  try {
    // Each run of the server has a secret of its own.
    return Queens.say(localStorage.getItem('queens-secret') ? 'tutor.served.restarted' : 'tutor.served.locked');
  } catch {
    return Queens.say('tutor.served.no-storage');
  }
}

/**
 * The server ends the program when this hangs up.
 * @param {Wire.Offer} offer
 * @param {Question} question
 * @param {AbortSignal} [signal]
 */
async function post({ path, limit }, question, signal) {
  const body = new TextEncoder().encode(JSON.stringify(question));
  // The server would hang up on it, and seem to be gone.
  if (body.length > limit) throw refusal(Queens.say('tutor.served.too-big'));
  const headers = { 'Content-Type': 'application/json', 'Queens-Secret': keptSecret() };
  try {
    const response = await fetch(path, { method: 'POST', headers, body, signal });
    return { status: response.status, text: await response.text() };
  } catch (error) {
    throw signal?.aborted ? error : refusal(Queens.say('tutor.served.gone'));
  }
}
