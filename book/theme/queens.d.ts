/// <reference path="wire.d.ts" />
/// <reference path="parts/parts.d.ts" />
/// <reference path="parts/run.d.ts" />
/// <reference path="parts/widgets.d.ts" />

/** What scripts/start.js lends to every other script. */
declare const Queens: {
  lang: 'en' | 'zh';
  /** The id of the chosen programming language. After a change, `window` gets the event `queens-code`. */
  code(): string;
  /** A new strip of tabs that shows and changes that choice. */
  codeTabs(): HTMLElement;
  /** The sentence for a key of `book/words/<lang>/`, with its blanks filled. Throws if there is none. */
  say(key: string, values?: Record<string, string | number>): string;
  /** The value that the builder wrote to `data/<name>.js`, loaded at most once. */
  load<Name extends string>(name: Name): Promise<Name extends keyof Wire.Data ? Wire.Data[Name] : any>;
  /** What a folder of `parts/` offers, loaded at most once. */
  part<Name extends keyof Parts>(name: Name): Promise<Parts[Name]>;
  /** The widgets' kit, with its styles and its data. A page that has no widget loads them now, once. */
  widgets(): Promise<Widgets>;
  /** A Rust program, and the modules of the book's library that it uses. They go after it, so that its lines keep their numbers. */
  withLibrary(program: string): Promise<{ source: string; library: string }>;
  /** A new HTML element. Strings among its children stay text; `false` leaves an attribute out. */
  element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes?: Record<string, string | number | boolean | null | undefined>,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[Tag];
  /** A button that calls `act` when pressed. Its class is `button`, unless `attributes` give another. */
  action(
    label: string | Node | (string | Node)[],
    act: (button: HTMLButtonElement) => unknown,
    attributes?: Record<string, string | number | boolean | null | undefined>,
  ): HTMLButtonElement;
  /** Copy, for the bar above a block of code. It says whether it could. */
  copyButton(text: () => string | Promise<string>): HTMLButtonElement;
  /** A sentence as an element's children, with whatever is between backticks as code. */
  withCode(text: string): (Node | string)[];
  /** What was kept for good as `queens-NAME`, by any tab. Null if nothing was, or storage is forbidden. */
  recall(name: string): string | null;
  /** Keeps a value for good, if the browser will; `undefined` forgets it. */
  remember(name: string, value: string | undefined): void;
  /** The memory of one thing on this page. Give it the same name in both editions. */
  memory(name: string): Memory;
};

/** State that outlasts a reload, Back and a switch of edition, for as long as the tab is open. */
interface Memory {
  /** What was kept when the reader last left this page, in either edition; else undefined. */
  saved: any;
  /**
   * Whether the reader is carrying on, after a reload, Back or a switch. Then `saved` is newer
   * than anything in the address, and nothing may scroll the page.
   */
  resumes: boolean;
  /** Call once, when ready. `state` is asked as the page is left, for JSON with no words in it. */
  keep(state: () => unknown): void;
}

declare const QUEENS_WORDS: Record<string, string>;
declare const QUEENS_WIDGETS: Widgets;

/** The part of highlight.js 10 that the site uses. Only pages with code load it. */
declare const hljs: {
  getLanguage(name: string): object | undefined;
  highlight(language: string, code: string, ignoreIllegals: boolean): { value: string };
  highlightBlock(code: Element): void;
};
