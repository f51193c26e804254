// The two outside services, as engines. `batch.js` says how many jobs fit into one request.

import { languageOf } from '../../shared/languages.js';
import { explorer } from './explorer.js';
import { ranOf } from './parts.js';
import { playground } from './playground.js';
import { failure } from './request.js';
/** @import { Allowance, Supervised } from './batch.js' */

/**
 * @typedef {object} Service
 * @property {string} name a key of `[services.name]`
 * @property {string} setting its key in the site's `services.js`
 * @property {Allowance} allowed
 * @property {number} [steps] about as many steps of a Recording as its output has room for, if it cannot send one in parts
 * @property {(text: string) => Uint8Array} unpack
 * @property {(jobs: Job[], toolchain: Wire.Toolchain, given: Given) => Promise<Supervised[]>} run
 */

/** @typedef {{address: string, allowed: Allowance, signal?: AbortSignal, skip?: number}} Given */

/** For one verdict: the services are free, and shared by everyone. */
const REQUESTS = 2;

/**
 * As the host of the site has it in `services.js`, ending with `/`. Null if that file is damaged.
 * @param {Service} service
 */
async function addressOf({ setting }) {
  try {
    const { href, protocol } = new URL((await Queens.load('../../services'))[setting]);
    return protocol.startsWith('http') ? href.replace(/\/?$/, '/') : null;
  } catch {
    return null;
  }
}

/** @type {Parts['services']['engineFor']} */
async function engineFor(code) {
  const service = [playground, explorer].find(({ name }) => name === languageOf(code)?.runner);
  if (!service) return undefined;
  const [name, address] = [Queens.say(`services.name.${service.name}`), await addressOf(service)];
  const unknown = failure(service.name, 'no-address');
  return {
    where: address ? Queens.say('services.where', { service: name, host: new URL(address).host }) : unknown.message,
    terms: { remote: true, requests: REQUESTS, steps: service.steps },
    async run(jobs, { signal, onProgress } = {}) {
      if (!address) throw unknown;
      onProgress?.(Queens.say('services.waiting', { service: name }));
      const loading = Promise.all([Queens.load('settings'), Queens.load('toolchains')]);
      /** @type {[Settings, Wire.Data['toolchains']]} */
      const [settings, toolchains] = await loading.catch(() => Promise.reject(failure(service.name, 'unloaded')));
      const allowed = { ...service.allowed, time: service.allowed.time * (settings.slack ?? 1) };
      const toolchain = toolchains[jobs[0].code];
      const rans = await service.run(jobs, toolchain, { address, allowed, signal });
      return rans.map((ran, at) => ranOf(ran, async (skip, watching, part) => {
        watching.onProgress?.(Queens.say('services.parts.waiting', { service: name, part }));
        return (await service.run([jobs[at]], toolchain, { address, allowed, signal: watching.signal, skip }))[0];
      }));
    },
  };
}

/** @type {Parts['services']} */
export const offered = { engineFor };
