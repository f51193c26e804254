// The entry of `site.js`, which every page loads.

import { action, copyButton } from './buttons.js';
import { chosenCode, codeTabs, setUpTabs } from './code-tabs.js';
import { setUpDrill } from './drill.js';
import { element, say, withCode } from './elements.js';
import { setUpExercises } from './exercises.js';
import { setUpFigures } from './figures.js';
import { setUpKeys } from './keys.js';
import { setUpLab } from './lab.js';
import { setUpListing } from './listing.js';
import { load, part } from './load.js';
import { followMoved } from './moved.js';
import { setUpContents, setUpPrinting, setUpTheme } from './navigation.js';
import { setUpAnswers, setUpSwitch } from './place.js';
import { withLibrary } from './program.js';
import { setUpSearch } from './search.js';
import { recall, remember } from './storage.js';
import { LANG, memory } from './visit.js';
import { loadWidgets } from './widgets.js';
import { setUpProgress, setUpQuestions } from './work.js';
import { setUpWrapping } from './wrap.js';

/** @type {typeof Queens} What the widgets and the parts, which are loaded apart, may use of it. */
const lent = {
  lang: LANG, code: chosenCode, codeTabs, say, load, part, widgets: loadWidgets, withLibrary,
  element, action, copyButton, withCode, recall, remember, memory,
};
Object.assign(window, { Queens: lent });

followMoved();
document.querySelectorAll('.code[data-language]').forEach((block, at) => {
  if (block instanceof HTMLElement) setUpListing(block, at);
});
setUpTabs();
setUpExercises();
setUpLab();
setUpDrill();
setUpWrapping();
setUpFigures();
setUpContents();
setUpAnswers();
setUpQuestions();
setUpProgress();
setUpTheme();
setUpKeys();
setUpPrinting();
setUpSwitch();
setUpSearch();
