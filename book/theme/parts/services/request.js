// One request to a service, and the true name of each way in which it can fail.

/** Queueing comes on top of a service's own limits. */
const PATIENCE_MS = 90_000;

/**
 * `kind` is a key of `[services.failure]`.
 * @param {string} service a key of `[services.name]`
 * @param {string} kind
 * @param {string} [detail] in the service's own words
 */
export function failure(service, kind, detail = '') {
  const message = Queens.say(`services.failure.${kind}`, { service: Queens.say(`services.name.${service}`) });
  return Object.assign(new Error(detail ? `${message}\n${detail.trim().slice(0, 500)}` : message), { kind });
}

/**
 * Gives the JSON of a reply that went well.
 * @param {string} service
 * @param {string} address
 * @param {{body?: object, signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
export async function request(service, address, { body, signal }) {
  /** @type {Settings} */
  const { slack = 1 } = await Queens.load('settings');
  const ended = new AbortController();
  const end = () => ended.abort();
  const timer = setTimeout(end, PATIENCE_MS * slack);
  signal?.addEventListener('abort', end);
  if (signal?.aborted) end();
  let response, text;
  try {
    response = await fetch(address, {
      method: body ? 'POST' : 'GET',
      headers: { Accept: 'application/json', ...(body && { 'Content-Type': 'application/json' }) },
      body: body && JSON.stringify(body),
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      signal: ended.signal,
    });
    text = await response.text();
  } catch (error) {
    if (signal?.aborted) throw error;
    // A browser does not say why: a gateway's error page without CORS looks like a lost connection.
    throw failure(service, ended.signal.aborted ? 'no-reply' : navigator.onLine ? 'unreachable' : 'offline');
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
  }
  const reply = parsed(text);
  if (response.ok && reply) return reply;
  if (response.ok) throw failure(service, 'strange');
  if (response.status === 429) throw failure(service, 'busy');
  if (response.status === 413) throw failure(service, 'too-large');
  // The playground's own limits come as a 500, and only their words tell them apart.
  const said = typeof reply?.error === 'string' ? reply.error : '';
  if (/bytes of output/.test(said)) throw failure(service, 'flood');
  if (/operation timed out/.test(said)) throw failure(service, 'timeout');
  throw failure(service, response.status >= 500 ? 'broken' : 'refused', `HTTP ${response.status} ${said}`);
}

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
