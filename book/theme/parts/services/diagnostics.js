// Compiler Explorer compiles C++ itself, and puts all that the compiler says into its reply. One error
// may have pages of notes, and nothing limits the number of warnings. So each request lets the compiler
// say only a little, and a program that has warnings takes further ones.

/** The flags for each way of asking. */
const ASKING = {
  /** Stops at the first error, before its notes. */
  quiet: '-w -Wfatal-errors',
  /** Or at the first warning. */
  strict: '-Werror -Wfatal-errors',
  /** For a file that is known to have no errors. */
  warnings: '-Werror -fmax-errors=10 -fno-diagnostics-show-caret',
  /** For an error whose notes are known to be few. */
  notes: '-w -fmax-errors=1 -fno-diagnostics-show-caret',
};

/** Only the notes of this error tell that the other name is the library's. */
const NEEDS_NOTES = /: error: reference to \S+ is ambiguous/;

/** A longer line is not quoted under an error. */
const LONG_LINE = /^.{2000}/m;

/** SIGILL and SIGTRAP. Only a warning tells a missing `return` from an index out of bounds. */
const TRAPS = [4, 5];

/** The last file that was found to have warnings, since a verdict may run it twice. */
let warned = { source: '', compiler: '' };

/**
 * @template {{ end: string, status?: number, compiler: string }} Ran
 * @param {Job} job
 * @param {(flags: string, isRun: boolean) => Promise<Ran[]>} send
 * @returns {Promise<Ran[]>}
 */
export async function withDiagnostics({ source, wants_warnings }, send) {
  const bounds = `-ftemplate-backtrace-limit=2 -Wl,--warn-once${LONG_LINE.test(source) ? ' -fno-diagnostics-show-caret' : ''}`;
  const ask = (/** @type {keyof typeof ASKING} */ way, isRun = true) => send(`${ASKING[way]} ${bounds}`, isRun);
  const isKnown = warned.source === source;
  let rans = await ask(wants_warnings && !isKnown ? 'strict' : 'quiet');
  const hasWarning = rans[0].end === 'rejected' && /\[-Werror[=\]]/.test(rans[0].compiler);
  if (hasWarning) rans = await ask('quiet');

  const said = async (/** @type {keyof typeof ASKING} */ way) => (await ask(way, false))[0].compiler;
  let { compiler } = rans[0];
  if (rans[0].end === 'rejected') {
    if (NEEDS_NOTES.test(compiler)) compiler = await said('notes');
  } else if (isKnown) {
    compiler = warned.compiler;
  } else if (hasWarning || (!wants_warnings && rans.some(({ end, status = 0 }) => end === 'signalled' && TRAPS.includes(status)))) {
    compiler = (await said('warnings')).replace(/: error: (.*) \[-Werror(?:=(.+))?\]$/gm, (_, text, flag) => `: warning: ${text}${flag ? ` [-W${flag}]` : ''}`);
    if (compiler) warned = { source, compiler };
  }
  compiler = compiler.replace(/^(compilation terminated due to|cc1\w*: \w+ warnings being treated as errors).*\n/gm, '');
  return rans.map((ran) => ({ ...ran, compiler }));
}
