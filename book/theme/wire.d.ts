// What passes between Rust and the scripts. Change the Rust types, and then run
// QUEENS_REFRESH=1 cargo test --test declarations

declare namespace Wire {
  type AliasJson = { object: number | null, places: Array<Array<number>>, };

  type AlonePage = {
  /**
   * Its text and the names of its blanks, by turns.
   */
  pieces: Array<string>,
  /**
   * What its stepper says.
   */
  words: { [key in string]: string }, };

  /**
   * One for each task of a Question.
   */
  type Answer = CheckAnswer | RunAnswer | StepAnswer | LookAnswer | ReadAnswer;

  /**
   * What a question asks about a call.
   */
  type Asked = "prints" | "returns" | "calls" | "depth";

  type AttackJson = { a: [number, number], b: [number, number], line: AttackLine, };

  /**
   * The solvers' `Line`, which cannot derive its JSON since they use `std` alone.
   */
  type AttackLine = "row" | "column" | "falling" | "rising";

  type AttackingPair = { queens: [[number, number], [number, number]], line: AttackLine, };

  type BenchMistake = { id: string, name: string, cause: string, mend: string, section: string,
  /**
   * For a Solver each. Their tours end with the first step at which the two differ.
   */
  runs: [right: any, wrong: any],
  /**
   * The right program and the wrong one, in each language that allows the mistake.
   */
  programs: { [key in string]: [BenchProgram, BenchProgram] }, };

  type BenchProgram = { code: string,
  /**
   * What comes of running it to the end.
   */
  answer: string, };

  type BoardJson = { n: number, queens: Array<[number, number]>, blocked: Array<[number, number]>, };

  /**
   * Overflow and bounds are checked in all, as far as the language can.
   */
  type Build = "checked" | "optimised" | "traced";

  /**
   * How to see the failing case in the stepper.
   */
  type CaseToStep = { "call": string } | { "input": string };

  type CheckAnswer = { passed: boolean,
  /**
   * With the page's words as its `message`.
   */
  json: VerdictJson, paragraphs: Array<Paragraph>, marks: Array<Mark>,
  /**
   * The failing case, as the rest of a Question that steps through it.
   */
  step: CaseToStep | null,
  /**
   * What that Question may add, for as long as the program is the one that was checked.
   */
  meant: MeantForm | null,
  /**
   * Where its run shows the mistake that is named.
   */
  start: EvidenceJson | null, };

  type CheckQuestion = { exercise: string,
  /**
   * The id of a programming language.
   */
  code: string, source: string, input?: string, };

  type ConditionJson = { line: number, kind: ConditionKind, text: string, };

  type ConditionKind = "if" | "while" | "for" | "each";

  type CounterexampleJson = { input: JsonValue, expected: JsonValue | null, actual: JsonValue | null, panic: PanicJson | null, board: BoardJson | null, attack: AttackingPair | null, missed: boolean, fault: WrongStepJson | null, };

  /**
   * What `Queens.load(NAME)` gives, for each name that is fixed.
   */
  type Data = { alone: AlonePage, bench: Array<BenchMistake>,
  /**
   * Each exercise's chapter.
   */
  course: { [key in string]: string }, drill: Array<DrillFunction>, gallery: Array<Exhibit>, kit: WidgetKit, lab: Lab, library: { [key in string]: LibraryModule }, search: Array<SearchedPage>, settings: Settings,
  /**
   * By exercise.
   */
  starters: { [key in string]: Starters },
  /**
   * By language.
   */
  toolchains: { [key in string]: Toolchain }, };

  type Download = {
  /**
   * From the top of the site.
   */
  path: string,
  /**
   * In bytes.
   */
  size: number, };

  /**
   * The files of each worker, by what it calls them.
   */
  type Downloads = { tutor: { [key in string]: Download }, python: { [key in string]: Download }, };

  /**
   * A board to be drawn. Squares are a row and a column, from 0.
   */
  type Drawing = { n: number, queens: Array<[number, number]>,
  /**
   * The queens that are at fault.
   */
  marked: Array<[number, number]>, blocked: Array<[number, number]>, attack: AttackingPair | null, };

  type DrillCall = { call: string,
  /**
   * In the order of `asks`. Printed items are a space apart, and a string is in quotation marks.
   */
  answers: Array<string>,
  /**
   * Its tree of calls, as HTML.
   */
  tree: string, };

  type DrillFunction = { name: string, level: number, asks: Array<Asked>,
  /**
   * By language.
   */
  code: { [key in string]: string }, lesson: string, calls: Array<DrillCall>, };

  type End = "rejected" | "exited" | "signalled" | "out-of-time" | "idle" | "out-of-memory" | "flood";

  type EvidenceJson = {
  /**
   * A position in the run.
   */
  event: number, line: number, };

  type ExampleStepper = {
  /**
   * Of the Rust, without its source.
   */
  recording: any, inputs: OtherInputs | null,
  /**
   * By language.
   */
  listings: { [key in string]: Translation }, };

  /**
   * A solution in the gallery. Other boards are named by their places there.
   */
  type Exhibit = { columns: Array<number>,
  /**
   * The step of the stepper at which the plain search finds it.
   */
  step: number, tries: number, turned: number, mirrored: number, class: Array<number>, };

  type FaultJson = { kind: string,
  /**
   * A position in the run.
   */
  event: number, line: number | null, square: [number, number] | null, attacker: [number, number] | null, call: ShownCall | null, message: string, };

  /**
   * What a script is told of a Field, in `data-field`.
   */
  type Field = { kind: FieldKind, right: string,
  /**
   * The board's size, or 0 if there is none.
   */
  n: number, queens: Array<[number, number]>, };

  /**
   * How an answer is given.
   */
  type FieldKind = "number" | "choice" | "square" | "squares" | "queens" | "sequence";

  /**
   * What `queens check --json` prints. Boards are counted from 1, and squares from 0.
   */
  type FindingsJson = { n: number | null,
  /**
   * Of several boards, those of the first wrong one.
   */
  queens: Array<[number, number]>, solution: boolean, attacks: Array<AttackJson>, attack_count: number, off_board: Array<[number, number]>, notation: string | null, base: number | null, reading: Array<string>, sizes: Array<SizeJson>, mistakes: Array<string>, alike: Array<string>, crash: string | null, };

  type InputField = { name: string, kind: InputKind, };

  type InputKind = "number" | "numbers" | "tree" | "word" | "rows";

  /**
   * A program to run.
   */
  type Job = {
  /**
   * The id of its programming language.
   */
  code: string,
  /**
   * The file's name without its extension. In Java it is also the class to start.
   */
  name: string, source: string, arguments: Array<string>, input: string, build: Build, limits: Limits, wants_warnings: boolean, };

  type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

  /**
   * All that a script needs to know of queens.
   */
  type Kit = {
  /**
   * An SVG path in a 100 × 100 box.
   */
  crown: string,
  /**
   * The line along which a queen in the middle attacks each square round her.
   */
  lines: Array<Array<AttackLine | null>>, };

  /**
   * An example's name is its key under `lab.example` in the words.
   */
  type Lab = { languages: Array<LabLanguage>, outputs: { [key in string]: { [key in string]: string } }, };

  type LabLanguage = { code: string, extensions: Array<string>, examples: { [key in string]: { [key in string]: string } }, };

  type LibraryModule = { source: string,
  /**
   * The other modules that have to go with it.
   */
  uses: Array<string>, };

  type Limits = {
  /**
   * In seconds.
   */
  time: number,
  /**
   * In bytes.
   */
  memory: number,
  /**
   * In bytes, on each stream.
   */
  output: number, };

  type LookAnswer = {
  /**
   * Its language, if that is surely not the chosen one.
   */
  surely: string | null,
  /**
   * Otherwise, those to ask about, if it does not seem to be in the chosen one.
   */
  perhaps: Array<string>,
  /**
   * An input that its function would take, if it has no `main`.
   */
  args: string | null, };

  /**
   * An error, and the line of the reader's program that it is on, from 1.
   */
  type Mark = { line: number, text: string, };

  /**
   * What the reader says that the program should do.
   */
  type MeantForm = { "kind": "output", text: string, } | { "kind": "program", code: string, source: string,
  /**
   * What to run in it, if that is not what is run in the reader's.
   */
  call?: string, } | { "kind": "queens", n: number, } | { "kind": "wrong" };

  /**
   * What the server writes into each page.
   */
  type Offer = { path: string,
  /**
   * This run's secret starts with it.
   */
  run: string,
  /**
   * Of a Question, in bytes.
   */
  limit: number,
  /**
   * How to get each language that the server lacks.
   */
  missing: { [key in string]: string }, };

  type OtherInputs = {
  /**
   * The Recordings of all that are listed but the first.
   */
  others: any[],
  /**
   * What the tutor is to record for a new one.
   */
  source: string,
  /**
   * In Rust, with `$name` for each field.
   */
  call: string, fields: Array<InputField>,
  /**
   * A value for each field, as Rust writes it. The first is the one that the chapter talks about.
   */
  listed: Array<Array<string>>, };

  /**
   * What is known of a program's answer.
   */
  type Outcome = "right" | "wrong" | "unknown";

  type PanicJson = { line: number | null, message: string, };

  /**
   * In its words, backticks enclose code.
   */
  type Paragraph = { "kind": "facts", facts: Array<[string, string]>, } | { "kind": "board" } & Drawing | { "kind": "mistake",
  /**
   * What JSON calls it, unless it counts it as a kind of another.
   */
  id: string | null, name: string, text: string, href: string, } | { "kind": "book", href: string, } | Text;

  /**
   * The calls that can be asked about, and which made which.
   */
  type Plan = {
  /**
   * Each comes after all that it made. The last is the program.
   */
  nodes: Array<PlanNode>,
  /**
   * The node that is known to be wrong before any question: the program, or the one call that it is.
   */
  wrong: number,
  /**
   * Each line that ran, and how much it is suspected before any question.
   */
  lines: Array<[number, number]>, };

  type PlanNode = { made: Array<number>,
  /**
   * Whether those are all that it made.
   */
  is_whole: boolean,
  /**
   * The lines that it ran itself.
   */
  lines: Array<number>,
  /**
   * The position in the run at which it begins.
   */
  start: number,
  /**
   * Itself, and all the calls that it led to.
   */
  size: number,
  /**
   * From 1 to 10: how closely it is tied to the place where the run is first seen to be wrong.
   */
  nearness: number, };

  /**
   * One function of a prediction exercise.
   */
  type Prediction = { name: string,
  /**
   * The board's size, or 0 if the answer is a number.
   */
  n: number, isOrdered: boolean, right: string, };

  type Program = {
  /**
   * The id of a programming language.
   */
  code: string, source: string, input?: string, };

  /**
   * What may be asked of the tutor. `lang` is added on the way.
   */
  type Question = { "task": "check" } & CheckQuestion | { "task": "run" } & Program | { "task": "step" } & StepQuestion | { "task": "look" } & Program | { "task": "read" } & ReadQuestion;

  type QuestionJson = {
  /**
   * The call, with its arguments.
   */
  call: string,
  /**
   * The shared variables that it may have read, in a sentence, or empty.
   */
  given: string, text: string,
  /**
   * What it printed, if that is too long for the sentence.
   */
  printed: string | null, };

  type QuestionsJson = {
  /**
   * One for each node of the plan but the last, which is the program.
   */
  all: Array<QuestionJson>, plan: Plan, };

  /**
   * What a Job printed, and how it ended.
   */
  type Ran = { end: End,
  /**
   * The exit status, or the signal.
   */
  status?: number, compiler: string, stdout: string, stderr: string,
  /**
   * In seconds.
   */
  time: number, };

  type ReadAnswer = {
  /**
   * The exit status of `queens check`: 0 for right, 1 for wrong, and 2 if there is no telling.
   */
  status: number,
  /**
   * Null with the status 2.
   */
  json: FindingsJson | null, paragraphs: Array<Paragraph>, };

  type ReadQuestion = { text: string, size?: number, };

  type RecordedEndingJson = {
  /**
   * `finished`, `crash`, `endless-recursion`, `endless-loop`, `missing-return` or `stopped`.
   */
  kind: string, line: number | null, message: string | null, };

  type RecordedFunctionJson = { name: string, line: number, lastLine: number, parameters: Array<number>, calls: number, depth: number, recursive: boolean, };

  type RecordingJson = { version: number, language: string, file: string, source: string, call: string | null, result: number | null,
  /**
   * The result as the reader should see it, whole.
   */
  answer: string | null,
  /**
   * The parameter that is the result, if the function has none.
   */
  changed: string | null, detail: 'lines' | 'calls', functions: Array<RecordedFunctionJson>, variables: Array<VariableJson>, conditions: Array<ConditionJson>, aliases: Array<Array<AliasJson>>, values: Array<ValueJson>, steps: Array<Array<number>>, order: Array<number>, length: number, cut: boolean,
  /**
   * The start of what was printed after the last step.
   */
  rest: string,
  /**
   * The start of standard error.
   */
  errors: string, ending: RecordedEndingJson, };

  /**
   * Why there is no answer.
   */
  type Refusal = { message: string, marks: Array<Mark>,
  /**
   * For a program that has no `main`: an input that would do, or failing that a call.
   */
  args: string | null, call: string | null,
  /**
   * Whether it was to be run, and can only be recorded, since its input is for a function.
   */
  only_step: boolean, };

  type RepeatedBoardJson = { board: number, line: number, first: number, };

  type ReplayRequest = { question: Question, terms?: Terms,
  /**
   * What each batch gave.
   */
  rans: Array<Array<Ran>>,
  /**
   * The next batch could not be run. The tutor answers without it if it can.
   */
  is_final?: boolean, };

  type Reply = { "answer": Answer } | { "refusal": Refusal } | { "jobs": Array<Job> };

  type ReviewJson = { board: SearchedBoardJson | null,
  /**
   * Why there is no board, if the reader has asked for one.
   */
  no_board: string | null,
  /**
   * The size to ask about, if it may be N-queens.
   */
  may_be_queens: number | null, outcome: Outcome, fault: FaultJson | null, remark: string, suspicions: Array<SuspicionJson>, questions: QuestionsJson | null, };

  /**
   * `paragraphs` and `marks` explain an error.
   */
  type RunAnswer = { paragraphs: Array<Paragraph>, marks: Array<Mark>, end: End,
  /**
   * The exit status, or the signal.
   */
  status?: number, compiler: string, stdout: string, stderr: string,
  /**
   * In seconds.
   */
  time: number, };

  type SearchedBoardJson = { n: number, variable: string, origin: number,
  /**
   * Flat triples: the steps since the last change, 0 to try, 1 to place or 2 to lift,
   * and `row * n + col` or -1.
   */
  changes: Array<number>, };

  /**
   * A page, for the search.
   */
  type SearchedPage = { name: string, title: string, sections: Array<Section>, };

  /**
   * A heading, and all that stands between it and the next.
   */
  type Section = {
  /**
   * Empty for the top of the page.
   */
  id: string, heading: string, text: string,
  /**
   * Its answers, hints and solutions, which a search finds but must not quote.
   */
  folded: string,
  /**
   * The above is as under the Rust tab. This has it under each tab that changes it.
   */
  under?: { [key in string]: Section }, };

  /**
   * The choices of `cargo book build`.
   */
  type Settings = {
  /**
   * Null unless the build was `--complete`.
   */
  extras: Downloads | null, };

  /**
   * A call, with its values as the program's language writes them.
   */
  type ShownCall = { function: string,
  /**
   * Among the calls of its function, from 1.
   */
  number: number, arguments: Array<string>, result: string | null,
  /**
   * Positions in the run.
   */
  first: number, last: number, };

  type SizeJson = { n: number, boards: number, total: number | null, solutions: number | null, expect: string, wrong: Array<WrongBoardJson>, wrong_count: number, repeated: Array<RepeatedBoardJson>, repeated_count: number, missing: Array<Array<number>>, missing_count: number | null, };

  type SolverListing = { lines: Array<string>,
  /**
   * The line, from 1, of each step that `tour.rs` names.
   */
  places: { [key in string]: number }, };

  type Starters = {
  /**
   * By their files' extensions.
   */
  starters: { [key in string]: string },
  /**
   * Null unless the exercise is a prediction.
   */
  blanks: Array<Prediction> | null, };

  type StepAnswer = {
  /**
   * The line of the fault.
   */
  marks: Array<Mark>, kit: Kit, review: ReviewJson, recording: RecordingJson,
  /**
   * For each line of the program, where each keyword or comment starts and ends, and whether it is a comment.
   */
  emphases: Array<Array<[number, number, boolean]>>, };

  type StepQuestion = { file?: string, call?: string,
  /**
   * In LeetCode's notation.
   */
  args?: string, board?: string, library?: string, meant?: MeantForm,
  /**
   * The id of a programming language.
   */
  code: string, source: string, input?: string, };

  type SuspicionJson = { kind: string,
  /**
   * A position in the run.
   */
  event: number, line: number, message: string,
  /**
   * A section of the book: `grid.html#marks`.
   */
  chapter: string, };

  /**
   * What the tutor has to allow for in an engine. By default, nothing.
   */
  type Terms = {
  /**
   * Whether each batch is a request to someone else's machine, which has limits of its
   * own. It may stop a job before the job's time is up, and leave a [`Gap`] in its output.
   */
  remote: boolean,
  /**
   * The most batches that may be sent for one answer to the reader.
   */
  requests?: number,
  /**
   * The most steps of a Recording that it could bring back.
   */
  steps?: number, };

  type Text = { kind: TextKind, text: string, };

  type TextKind = "good" | "bad" | "prose" | "lines" | "items" | "code" | "compiler" | "printed";

  /**
   * How a language is compiled.
   */
  type Toolchain = {
  /**
   * The source of the program that compiles and runs a batch of jobs.
   */
  supervisor: string, extension: string, dialects: Array<string>,
  /**
   * The compiler's.
   */
  arguments: Record<Build, string[]>, };

  /**
   * An example's functions in one language.
   */
  type Translation = { source: string,
  /**
   * For each line of the Rust, its number in `source`.
   */
  lines: Array<number>,
  /**
   * Those that are spelt otherwise.
   */
  names: { [key in string]: string }, };

  type ValueJson = number | boolean | string | null | Array<ValuePartJson>;

  type ValuePartJson = number | string;

  type VariableJson = { name: string, kind: 'argument' | 'local' | 'shared', function: number | null, };

  /**
   * What `queens learn check --json` prints.
   */
  type VerdictJson = { passed: boolean, language: string, skipped: Array<string>, unchecked: Array<string>, mistakes: Array<string>, alike: Array<string>, counterexample: CounterexampleJson | null, message: string, };

  /**
   * What every widget needs: how to draw a board, and the sizes on offer.
   */
  type WidgetKit = { tracedSizes: Array<number>, solvedSizes: Array<number>,
  /**
   * An SVG path in a 100 × 100 box.
   */
  crown: string,
  /**
   * The line along which a queen in the middle attacks each square round her.
   */
  lines: Array<Array<AttackLine | null>>, };

  type WrongBoardJson = { board: number, line: number, attacks: Array<AttackJson>, };

  /**
   * As in `queens step --json`. The verdict's `message` has its words.
   */
  type WrongStepJson = { kind: string, line: number | null, call: ShownCall | null, };
}
