"""Runs a program under the tracer. The files of this folder are joined, and this is the last."""

import ast
import io
import linecache
import os
import sys
import threading
import traceback
import types

DEEPEST = 250_000


class Wire(list):
    """Records that wait to be written."""

    def flush(self, then=b""):
        records = "".join(self).encode("utf-8", "replace")
        self.clear()
        OUT.write(b"\x10\x1e" + records + b"\x1f" + then)
        OUT.flush()


class Output(io.RawIOBase):
    def __init__(self, wire):
        self.wire = wire

    def writable(self):
        return True

    def fileno(self):
        return 1

    def write(self, data):
        self.wire.flush(bytes(data))
        return len(data)


def run(file, source, supplied, call, limit):
    linecache.cache[file] = (len(source), None, source.splitlines(True), file)
    try:
        code = compile(source, file, "exec")
        asked = call and compile(call.strip(), "--call", "eval")
    except (SyntaxError, ValueError) as error:
        refuse(error)
    tracer = Tracer(file, Effects(ast.parse(source)), limit, Wire())
    module = types.ModuleType("solution" if call else "__main__")
    exec(supplied, vars(module))
    tracer.supplied = dict(vars(module))
    module.__file__ = sys.argv[0] = file
    # The tracer's own module must outlive its place in the table.
    sys.modules["queens_probes"] = sys.modules["__main__"]
    sys.modules[module.__name__] = module
    sys.stdout = io.TextIOWrapper(Output(tracer.wire), "utf-8", newline="\n", write_through=True)
    sys.setrecursionlimit(DEEPEST * 2)
    sys.setrecursionlimit = lambda depth: setattr(tracer, "deepest", min(depth, DEEPEST))
    sys.getrecursionlimit = lambda: tracer.deepest
    threading.stack_size(250 << 20)
    status = []
    thread = threading.Thread(target=lambda: status.append(follow(tracer, code, asked, module)))
    thread.start()
    thread.join()
    for other in threading.enumerate():
        if other is not threading.current_thread() and not other.daemon:
            other.join()
    if not sys.stdout.closed:
        sys.stdout.flush()
    tracer.counts()
    os._exit(status[0])


def follow(tracer, code, asked, module):
    tracer.owner = threading.get_ident()
    threading.settrace(tracer.call)
    try:
        # Definitions are not worth watching when a call has been asked for.
        sys.settrace(None if asked else tracer.call)
        exec(code, vars(module))
        if asked:
            sys.settrace(tracer.call)
            result = eval(asked, vars(module))
            sys.settrace(None)
            if result is not None:
                tracer.wire.append("A%d\t" % tracer.number(result))
    except SystemExit as end:
        return end.code if isinstance(end.code, int) else int(end.code is not None)
    except BaseException as error:
        sys.settrace(None)
        # Python's own stack gave out before our limit. It does so in the tracer, which is deepest.
        if isinstance(error, RecursionError) and tracer.stack:
            tracer.wire.append("O\t")
            return 1
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == tracer.file]
        if not lines:
            refuse(error)
        said = " ".join(("%s: %s" % (type(error).__name__, error)).split()).rstrip(":")
        tracer.wire.append("E%d,%s\t" % (lines[-1], said))
        return 1
    return 0


def refuse(error):
    """The file or the call is at fault, and nothing has run."""
    sys.stderr.write("queens-refused\n" + "".join(traceback.format_exception_only(type(error), error)))
    sys.stderr.flush()
    os._exit(1)


OUT = open(os.dup(1), "wb")
