import { findOffer, servedHost } from './served.js';
import { staticHost } from './static.js';

const servedOffer = findOffer();
const chosenHost = servedOffer ? servedHost(servedOffer) : staticHost;

/** @type {Tutor} */
export const offered = {
  where: (task, code) => chosenHost.where(task, code),
  getReady: (code) => chosenHost.getReady(code),
  ask: (question, options = {}) => chosenHost.ask({ ...question, lang: Queens.lang }, options),
};
