// The scripts that a page loads only when it needs them, by `Queens.part(NAME)`. Each is a folder
// here, whose `start.js` has `export const offered`. Its styles and its words, the keys under `NAME.`,
// come with it. A module that two parts import is copied into both, so it must keep no state.

interface Parts {
  /** Asks the tutor, wherever it and the engines are to be had. */
  tutor: Tutor;
  /** The two outside services, as engines. */
  services: { engineFor(code: Code): Promise<Engine | undefined> };
  editor: {
    make(options: EditorOptions): Editor;
    /** Without typing: the lines under the line `heading` can be put in order. */
    arrange(options: EditorOptions & { heading: string }): Editor;
    /** An empty history for Undo. */
    changes(): object;
  };
  /** Puts an editor and Check in the place of an exercise's starter, once. If they cannot be loaded, the starter stays. */
  practice: { open(place: HTMLElement): Promise<void> };
  /** Draws what the tutor says. Boards are drawn, names are links, and all text stays text. */
  verdict: { draw(paragraphs: Paragraph[]): HTMLElement };
  /**
   * Opens a reader's own Recording at the end of `place`, in the stepper, and gives it the focus.
   * `close` stops and removes it, as does the signal. `onClose` tells that the reader has.
   */
  steps: {
    show(place: HTMLElement, steps: Answers['step'], options?: { signal?: AbortSignal; onClose?(): void; start?: Widgets.Start; link?: StepsLink; left?: StepsPlace } & Widgets.InBook): Promise<ShownSteps>;
  };
  work: Work;
  /** Brings to life the fields of a page's questions and prediction exercises. */
  ask: { open(fields: Element[]): Promise<void> };
  files: {
    /** Puts the controls for export and import in `place`. */
    open(place: Element): Promise<void>;
    /** Downloads the work, or only the exercises if they are to be handed in, and says what it did. */
    save(isHandedIn?: boolean): Promise<string>;
    /** Null if it is not text. If the bytes do not say their encoding, `ask` has to show the question, and this waits for the answer. */
    textOf(name: string, bytes: Uint8Array<ArrayBuffer>, ask: (question: HTMLElement) => void): Promise<string | null>;
  };
  /** Runs and steps a program: a listing's, or any other's. */
  run: { listing(options: ListingOptions): Promise<LiveListing>; runner(options: RunnerOptions): Promise<Runner>; note(text: string): HTMLElement };
  /** Puts endless questions in the place of the samples of the page `drill`. */
  drill: { mount(place: HTMLElement): Promise<void> };
  /** Fills the page `lab`. */
  lab: { mount(): Promise<void> };
}

/** The fragment of an address that holds the program, and the step that it named, if the reader came by it. */
interface StepsLink { fragment: string; at?: number }

/** Where a reader left a stepper. */
interface StepsPlace { state: Widgets.State; wasInSight: boolean }

interface ShownSteps {
  close(): void;
  /** Scrolls to it, unless the reader is carrying on somewhere else. */
  reveal(): void;
  /** Null once it is closed. */
  place(): StepsPlace | null;
}

interface Settings extends Wire.Settings {
  /** The tests add this, for stand-ins on a busy machine: how many times the services' real time they allow. */
  slack?: number;
}

/** The files of one worker. */
type Downloads = Wire.Downloads['tutor'];

/** The id of a programming language. */
type Code = string;

// `Wire` is derived from Rust's own types. These are the scripts' names for them.
type Question = Wire.Question;
type Mark = Wire.Mark;
type Paragraph = Wire.Paragraph;

interface Answers {
  look: Wire.LookAnswer;
  check: Wire.CheckAnswer;
  /** No error is explained where the tutor is not at hand. */
  run: Ran & Partial<Wire.RunAnswer>;
  /** The page of `queens step` has no `marks`. `further` is there if a service has more of the run, and gives the answer with it. */
  step: Omit<Wire.StepAnswer, 'marks'> & Partial<Wire.StepAnswer> & { further?(options: Parameters<Tutor['ask']>[1]): Promise<Answers['step']> };
  read: Wire.ReadAnswer;
}

/**
 * Why there is no answer, with a `message` in the reader's language. A program that is stopped
 * by the reader rejects with the `AbortError` of its signal instead.
 */
interface Refusal extends Error, Partial<Omit<Wire.Refusal, 'message'>> {}

interface Tutor {
  /**
   * Whether a task can be done here, without loading anything heavy. `text` says where the code
   * will run, to be shown before it is sent; or what works here, and how to get the rest.
   */
  where(task: Question['task'], code?: Code): Promise<{ works: boolean; text: string; sends?: boolean }>;
  /**
   * For a reader who has begun to edit: fetches and starts what a question would wait for, unless
   * the browser is set to save data. It sends nothing to a service, and never rejects.
   */
  getReady(code: Code): Promise<void>;
  /** Rejects with a Refusal. `share` is from 0 to 1, while something loads. */
  ask<Asked extends Question>(
    question: Asked,
    options?: { signal?: AbortSignal; onProgress?(text: string, share?: number): void },
  ): Promise<Answers[Asked['task']]>;
}

/** A program that is run without the tutor has no `name`. */
type Job = Omit<Wire.Job, 'name' | 'wants_warnings'> & Partial<Wire.Job>;

interface Ran extends Wire.Ran {
  /** Why it might have ended otherwise on the reader's own computer, in a sentence. */
  caveat?: string;
  /** If it is the start of a Recording, and more of that can be fetched. It takes the place of this one. */
  more?(options: { signal?: AbortSignal; onProgress?(text: string, share?: number): void }): Promise<Ran>;
  /** Whether `more` costs a service so little that the reader need not ask for it. */
  isQuick?: boolean;
}

/** Runs programs, and knows nothing of what they are for. */
interface Engine {
  /** Where the code goes, in a sentence. */
  where: string;
  terms?: Wire.Terms;
  /** Starts what the first job would wait for. */
  getReady?(): Promise<void>;
  /** Jobs differ only in their input and limits. Gives a Ran for at least the first, or rejects with a Refusal. */
  run(jobs: Job[], options: { signal?: AbortSignal; onProgress?(text: string, share?: number): void }): Promise<Ran[]>;
}

interface EditorOptions {
  /** A programming language, or `text`. */
  code: Code;
  source: string;
  label: string;
  /** From `changes()`, for a text that outlasts its editor. */
  changes?: object;
  /** Ctrl+Enter. */
  onRun?(): void;
  /** After each change by the reader. */
  onInput?(source: string): void;
}

interface Editor {
  box: HTMLElement;
  /** Setting it calls no `onInput`, and can be undone. */
  source: string;
  /** Shows errors on their lines, until the next change. */
  mark(marks: Mark[]): void;
  /** With a line, from 1, the caret goes there and the line is brought into sight. */
  focus(line?: number): void;
}

/**
 * What the reader has written, answered and passed: kept for good, and shared by tabs and editions.
 * After any change, `window` gets the event `queens-work`.
 */
interface Work {
  /**
   * `draft/is_safe.java` is the text of that file, `pass/is_safe.java` the text that last passed, and
   * `hints/is_safe` the number of hints opened. A prediction's pass is `pass/frames`, and is `true`.
   * Other names, such as `answer/rules/first-queen/0` and `lab/programs`, hold any JSON.
   */
  get(name: string): any;
  /** `undefined` forgets it. If the browser will not keep it, the reader is told, and this gives false. */
  set(name: string, value: unknown): boolean;
  /** Calls `changed` when another tab, Back or an import has changed it. */
  watch(name: string, changed: (value: any) => void): void;
  /** Records a pass, and the text of the file that earned it. */
  pass(exercise: string, code: Code, source: string): void;
  /** As `set`, for a change that those who watch have not made themselves. */
  receive(name: string, value: unknown, changedAt?: number): boolean;
  /** When the reader last changed it, as `Date.now()`, if that is known. */
  changedAt(name: string): number | undefined;
  /** A text that the reader edits, and its earlier drafts. `onReplaced` is called after another tab or an import has changed it. */
  draft(name: string, starter: string, onReplaced: (isOwnPutAside: boolean) => void): Draft;
  /** Adds to the earlier drafts of a text. Gives false if the browser will not keep it. */
  putAside(name: string, text: string): boolean;
  /** A line that asks for an export, shown while the browser might erase the only copy of this. */
  reminder(name: string): HTMLElement;
  /** All of it by name, and the stored text of whatever cannot be read. */
  everything(): { values: Map<string, any>; unreadable: Map<string, string> };
}

interface Draft {
  readonly text: string;
  readonly starter: string;
  write(text: string): void;
  /** As `write`, but the present text is put aside. Gives whether there was anything to keep. */
  replace(text: string): boolean;
  hasEarlier(): boolean;
  /** The present draft goes to the back of the queue, so that pressing on comes round to it again. */
  takeEarlier(): void;
}
