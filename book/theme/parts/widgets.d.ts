// What `Queens.widgets()` gives: the widgets' own kit, from `widgets/start.js`.

declare namespace Widgets {
  type Square = [row: number, col: number];
  type Point = [x: number, y: number];
  interface Attack { a: Square; b: Square; line: Wire.AttackLine }

  /** Name every shape, back to front, and then `paint`. */
  interface Scene {
    element: SVGElement;
    paint(width: number, height: number): void;
  }

  /** The tones are those of figures.css: `safe`, `conflict`, `try`, `faint`, or none. */
  interface Board {
    right: number;
    bottom: number;
    numbered(first?: number): Board;
    tint(square: Square, tone: string, length?: number): void;
    band(row: number): void;
    ring(square: Square, classes: string): void;
    cross(square: Square, classes: string): void;
    dot(square: Square, tone: string, share?: number): void;
    attack(from: Square, to: Square, classes?: string): void;
    queen(square: Square, tone: string, key?: string): void;
  }

  /** A board whose squares can be pressed. Its styles need a `.widget-live` round it. */
  interface LiveBoard {
    element: HTMLElement;
    begin(n: number): Board;
    paint(queens: Square[], more?: (square: Square) => string): void;
  }

  /** Where a stepper with no fault opens: at its end, or where the run first reaches some lines. A verdict's evidence goes before a fault too. */
  type Start = 'end' | [first: number, last: number] | Wire.EvidenceJson;

  /** What a page of the book can do for a stepper. `onQueens` steps the program again, as N-queens of this size. */
  interface InBook {
    onQueens?(n: number): void;
    /** Whether it was open before a reload, so that the answers to its questions still stand. */
    resumes?: boolean;
  }

  /** Where a stepper is. It has no words in it. */
  interface State { at: number; playing: boolean; speed: number; score: [right: number, asked: number] | null }

  interface Drag { grab(square: Square): void; move(square: Square): void; drop?(): void }
}

interface Widgets {
  loadKit(): Promise<void>;
  showOwn(
    place: HTMLElement,
    answer: Answers['step'],
    host: { title: HTMLElement; fragment: null; alone?(at: number): string; above(): number; start?: Widgets.Start; inBook?: Widgets.InBook },
  ): { live: HTMLElement; focus(): void; isInSight: boolean; reveal(): void; refit(): void; follow(at: number): void; state(): Widgets.State; restore(state: Widgets.State): void; close(): void };
  Scene: new (attributes?: Record<string, string | number>) => Widgets.Scene;
  /** Takes a Scene. */
  Board: new (scene: any, n: number, cell: number, corner?: Widgets.Point) => Widgets.Board;
  LiveBoard: new (press: (square: Widgets.Square) => void, drag?: Widgets.Drag) => Widgets.LiveBoard;
  /** The room that a Board leaves for the numbers of its rows and columns. */
  MARGIN: number;
  /** Puts words into an element, with whatever is between backticks as code. */
  write(element: HTMLElement, text: string): HTMLElement;
  tellBoard(n: number, queens: Widgets.Square[]): string;
  tellAttack(attack: Widgets.Attack): string;
  attacksAmong(queens: Widgets.Square[]): Widgets.Attack[];
}
