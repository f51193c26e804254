// The two outside services, as engines. `batch.js` says how many jobs fit into one request.

import { LANGUAGES } from '../../shared/table.js';
import { explorer } from './explorer.js';
import { playground } from './playground.js';
import { failure } from './request.js';
/** @import { Allowance } from './batch.js' */

/**
 * @typedef {object} Service
 * @property {string} name a key of `[services.name]`
 * @property {Allowance} allowed
 * @property {number} steps about as many steps of a Recording as its output has room for
 * @property {(jobs: Job[], toolchain: Wire.Toolchain, given: {settings: Settings, allowed: Allowance, signal?: AbortSignal}) => Promise<Ran[]>} run
 */

/** For one verdict: the services are free, and shared by everyone. */
const REQUESTS = 2;

/**
 * @param {Service} service
 * @returns {Engine}
 */
function engineOf(service) {
  const name = Queens.say(`services.name.${service.name}`);
  return {
    where: Queens.say('services.where', { service: name }),
    terms: { remote: true, requests: REQUESTS, steps: service.steps },
    async run(jobs, { signal, onProgress } = {}) {
      onProgress?.(Queens.say('services.waiting', { service: name }));
      const loading = Promise.all([Queens.load('settings'), Queens.load('toolchains')]);
      /** @type {[Settings, Wire.Data['toolchains']]} */
      const [settings, toolchains] = await loading.catch(() => Promise.reject(failure(service.name, 'unloaded')));
      const allowed = { ...service.allowed, time: service.allowed.time * (settings.slack ?? 1) };
      return service.run(jobs, toolchains[jobs[0].code], { settings, allowed, signal });
    },
  };
}

const engines = LANGUAGES.flatMap(({ id, runner }) => [playground, explorer].filter(({ name }) => name === runner).map((it) => [id, engineOf(it)]));

/** @type {Parts['services']} */
export const offered = { engines: Object.fromEntries(engines) };
