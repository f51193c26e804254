// Stands in for `site.js`, with as much of `Queens` as the stepper uses. The widgets' modules need it as they load.

import { element, say } from '../scripts/elements.js';

Object.assign(window, { Queens: { say, element } });
