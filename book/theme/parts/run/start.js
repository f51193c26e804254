import { sentence } from './elements.js';
import { liveListing } from './listing.js';
import { makeRunner } from './runner.js';

/** @type {Parts['run']} */
export const offered = { listing: liveListing, runner: makeRunner, note: sentence };
