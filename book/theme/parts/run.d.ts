// What `parts/run/` offers.

/** What the reader wants run. An empty string is as good as none. */
interface Runnable { code: Code; source: string; file?: string; input?: string; call?: string; board?: string; meant?: Wire.MeantForm }

interface RunnerOptions {
  /** Where the stepper opens. */
  stage?: HTMLElement;
  mark(marks: Mark[]): void;
  /** If given, the stepper opens where the run first reaches these lines. */
  lines?(): [first: number, last: number];
  /** Takes the call that the tutor suggests for a program with no `main`. */
  onCall?(call: string): void;
  /** Likewise, an input for its function. */
  onArgs?(args: string): void;
  /** Takes the reader's word that the program is N-queens of this size, and steps it again. */
  onQueens?(n: number): void;
  /** Takes what a program printed, to check it. */
  onOutput?(text: string): void;
  /** Holds a stepper that is open, for `resume`. */
  memory?: Memory;
  /** Takes a Recording, for which no stepper is then opened. */
  onRecorded?(answer: Answers['step']): void;
}

/** Asks one thing of the tutor at a time, and shows how it went. */
interface Runner {
  /** The progress, and then the outcome. */
  result: HTMLElement;
  /** Says where a program would run. */
  where: HTMLElement;
  /** Fills `where`, and tells which tasks can be done. Code is then sent without asking. */
  announce(program: Runnable): Promise<{ run: boolean; step: boolean }>;
  run(program: Runnable, link?: StepsLink): void;
  step(program: Runnable, link?: StepsLink): void;
  /** After a reload, Back or a switch of edition, opens the stepper that was open, at its step. It records the same program again. */
  resume(): void;
  read(text: string, size?: number): void;
  /** What is being asked has changed: stops, and marks any outcome as old. */
  outdate(): void;
  /** Stops, and shows nothing. */
  forget(): void;
}

interface ListingOptions { block: HTMLElement; original: string; edit: HTMLElement; run: HTMLElement; memory: Memory }

interface LiveListing {
  /** Opens the editor, or goes back to the book's listing. */
  toggle(): void;
  /** Opens the editor as the reader left it, without taking the focus. */
  reopen(source: string): void;
  run(): void;
  resume: Runner['resume'];
  /** The program as it stands, edited or not. */
  source(): string;
  /** What the editor holds, if it is open; or '' if that is unchanged, since the editions' programs may differ. */
  edited(): string | undefined;
}
