import css from '@eslint/css';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import globals from 'globals';

const SCRIPTS = ['**/*.js', '**/*.mjs'];

/**
 * Styles that some browser of the baseline lacks, in whole or in part, and that the book reads
 * well without. Anything else that is newer goes under `@supports`.
 */
const REFINEMENTS = {
  allowAtRules: ['page'],
  allowMediaConditions: ['forced-colors'],
  allowProperties: [
    'accent-color', 'color-scheme', 'outline', 'overscroll-behavior', 'paint-order', 'resize', 'rx',
    'scrollbar-color', 'scrollbar-width', 'text-align-last', 'text-emphasis', 'text-emphasis-position',
    'text-size-adjust', 'text-spacing-trim', 'text-wrap', 'zoom',
    // On paper.
    'content-visibility', 'orphans', 'page', 'print-color-adjust', 'widows',
  ],
  allowPropertyValues: { 'break-after': ['avoid'] },
  // An unknown one voids its whole rule, so each needs a rule to itself, or `:is()` round it.
  allowSelectors: ['backdrop', 'details-content', 'focus-visible', 'highlight', 'marker', 'popover-open'],
};

/** A window has a `find`, a `name` and a `close`, which would hide a forgotten import of ours. */
const EVERYDAY_WORDS = ['blur', 'close', 'closed', 'event', 'find', 'focus', 'frames', 'length', 'name', 'open', 'origin', 'parent', 'screen', 'scroll', 'self', 'status', 'stop', 'top'];
const PAGE_GLOBALS = Object.fromEntries(Object.entries(globals.browser).filter(([name]) => !EVERYDAY_WORDS.includes(name)));

export default [
  { ignores: ['target/'] },
  { files: SCRIPTS, ...js.configs.recommended },
  { files: SCRIPTS, rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  {
    // Each of the site's scripts is joined from modules. Scripts reach each other through the names of queens.d.ts.
    files: ['book/theme/**/*.js'],
    ignores: ['book/theme/workers/**'],
    languageOptions: {
      globals: { ...PAGE_GLOBALS, Queens: 'readonly', QUEENS_WORDS: 'readonly', QUEENS_WIDGETS: 'readonly', hljs: 'readonly' },
    },
  },
  // These go into pages as they are, without the joiner.
  { files: ['book/theme/inline/{doorkeeper,early,reload,secret}.js'], languageOptions: { sourceType: 'script' } },
  { files: ['book/theme/workers/*.js'], languageOptions: { globals: globals.worker } },
  {
    // The baseline is `browserslist` in package.json. `lib` in book/theme/tsconfig.json holds
    // the language's own methods to it, and this the syntax and the browser's interfaces.
    files: ['book/theme/**/*.js'],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      'compat/compat': 'error',
      // The plugin misses these two.
      'no-restricted-syntax': [
        'error',
        { selector: 'StaticBlock', message: 'Safari 15 lacks static blocks.' },
        { selector: 'TemplateElement[value.raw=/\\n/]', message: 'The joiner would change a template that spans lines.' },
      ],
      'no-restricted-properties': ['error', { object: 'AbortSignal', property: 'timeout', message: 'Safari 15 lacks it.' }],
    },
  },
  {
    files: ['book/theme/**/*.css'],
    plugins: { css },
    language: 'css/css',
    languageOptions: { tolerant: true },
    rules: { 'css/use-baseline': ['error', { available: 2021, ...REFINEMENTS }] },
  },
  {
    // They run in Node, and hand functions to the browser.
    files: ['**/*.mjs'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
