"""Runs a program under the tracer. The files of this folder are joined, and this is the last."""

import ast
import atexit
import collections
import io
import itertools
import linecache
import os
import sys
import threading
import traceback
import types


class Wire(list):
    """Records that wait to be written, to a copy of standard output that the program does not know."""

    def __init__(self):
        self.channel = open(os.dup(1), "wb")

    def send(self):
        records = "".join(self).encode("utf-8", "replace")
        self.clear()
        self.channel.write(b"\x10\x1e" + records + b"\x1f")
        self.channel.flush()


def flush_output():
    for stream in (sys.__stdout__, sys.stdout):
        if type(stream) is io.TextIOWrapper:
            try:
                stream.flush()
            except (OSError, ValueError, RuntimeError):
                # The program has closed it, or is in the middle of writing to it.
                pass


def run(file, source, supplied, call, limit):
    linecache.cache[file] = (len(source), None, source.splitlines(True), file)
    try:
        tree = ast.parse(source, file)
        effects = Effects(tree, source)
        is_counted = add_counting(tree, effects)
        code = compile(tree, file, "exec")
        asked = call and parts_of(call)
    except (SyntaxError, ValueError) as error:
        refuse(error)
    tracer = Tracer(file, effects, limit, Wire(), RecursionLimit(eval("room_on_stack()")), is_counted)
    code = with_counts(code, tracer)
    module = types.ModuleType("solution" if call else "__main__")
    exec(supplied, vars(module))
    tracer.supplied = dict(vars(module))
    module.__file__ = sys.argv[0] = file
    # The tracer's own module must outlive its place in the table.
    sys.modules["queens_probes"] = sys.modules["__main__"]
    sys.modules[module.__name__] = module
    # As in a terminal, so that a program that has to be stopped has printed its lines.
    sys.stdout.reconfigure(line_buffering=True, newline="\n")
    # The first to be registered is the last to run.
    atexit.register(finish, tracer)
    threading.excepthook = lambda it: it.exc_type is SystemExit or report(tracer, it.exc_value)
    threading.settrace(tracer.call)
    try:
        # Definitions are not worth watching when a call has been asked for.
        sys.settrace(None if asked else tracer.call)
        exec(code, vars(module))
        if asked:
            answer(tracer, vars(module), *asked)
    except SystemExit:
        raise
    except BaseException as error:
        # Kept, since freeing a very long traceback takes more stack than a browser has.
        sys.last_exc = error
        if not report(tracer, error):
            refuse(error)
        sys.exit(1)


def parts_of(call):
    """The assignments that build its arguments, any other statements, and its last expression."""
    *statements, last = ast.parse(call.strip(), "--call").body
    if not isinstance(last, ast.Expr):
        raise SyntaxError("invalid syntax")
    building = list(itertools.takewhile(lambda it: isinstance(it, ast.Assign), statements))
    parts = [compile(ast.Module(it, []), "--call", "exec") for it in (building, statements[len(building) :])]
    return *parts, compile(ast.Expression(last.value), "--call", "eval")


def answer(tracer, module, building, statements, last):
    own = {}
    exec(building, module, own)
    for count in tracer.own_counts:
        count.calls = count.depth = count.due = 0
    # This function's own frame.
    tracer.limit.ours += 1
    sys.settrace(tracer.call)
    exec(statements, module, own)
    result = eval(last, module, own)
    sys.settrace(None)
    sys.setrecursionlimit(10_000)
    tracer.wire.append("A%s\t" % whole(result, tracer.identities))


def finish(tracer):
    # The program has set a tracer of its own, or Python has dropped ours.
    if tracer.stack and sys.gettrace() is None:
        tracer.cut()
    sys.settrace(None)
    flush_output()
    tracer.counts()


def report(tracer, error):
    """Records an exception that has ended a thread. Says whether any of the program had run."""
    sys.settrace(None)
    places = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in places if frame.f_code.co_filename == tracer.file and line < tracer.effects.taken]
    if not lines:
        return False
    commonest, times = collections.Counter(lines).most_common(1)[0]
    if isinstance(error, RecursionError) and times > 2:
        record = "O%d\t" % commonest
    else:
        said = " ".join(("%s: %s" % (type(error).__name__, error)).split()).rstrip(":")
        record = "E%d,%s\t" % (lines[-1], said)
    flush_output()
    tracer.wire.append(record)
    tracer.counts()
    return True


def refuse(error):
    """The file or the call is at fault, and nothing has run."""
    sys.stderr.write("queens-refused:" + "".join(traceback.format_exception_only(type(error), error)))
    sys.stderr.flush()
    os._exit(1)

