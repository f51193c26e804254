"""How deep the calls go. It is still counted when no more steps are kept, and limited as Python would."""

import sys
import traceback

# Levels of Python's stack: for the tracer's own calls, and for writing a value.
SLACK, WRITING = 25, 200

set_limit = sys.setrecursionlimit


class RecursionLimit:
    """The program sets and sees a limit that leaves out our frames."""

    def __init__(self):
        self.ours = len(traceback.extract_stack()) + SLACK
        self.set(1000)
        sys.setrecursionlimit, sys.getrecursionlimit = self.set, lambda: self.depth

    def set(self, depth):
        self.real = min(depth + self.ours, (1 << 31) - 1 - WRITING)
        set_limit(self.real)
        self.depth = depth

    def lifted(self, function, argument):
        set_limit(self.real + WRITING)
        try:
            return function(argument)
        finally:
            set_limit(self.real)


def is_inline(name):
    """A comprehension or a nameless lambda is part of the function round it."""
    return name[0] == "<" and name != "<module>"


def overflow(tracer):
    """Python stops tracing when a tracer raises an error, so a profiler starts it again."""

    def restart(frame, event, value):
        sys.setprofile(None)
        sys.settrace(tracer.count)
        if event == "return" and frame.f_trace:
            frame.f_trace(frame, event, value)

    tracer.cut()
    sys.setprofile(restart)
    raise RecursionError("maximum recursion depth exceeded")


def counter(tracer):
    """The tracer for a run that has been cut. Each call goes through it, so it does the least."""
    known = tracer.functions.get

    def count(frame, _event, _value):
        function = known(id(frame.f_code))
        if function is None:
            name = tracer.name(frame.f_code)
            if not name or is_inline(name):
                return None
            function = tracer.function(frame.f_code, name)
        alive = function.alive + 1
        if alive > function.depth:
            if sum([it.alive for it in list(tracer.functions.values())]) >= tracer.limit.depth:
                overflow(tracer)
            function.depth = alive
        function.alive = alive
        if frame.f_trace is None:
            function.calls += 1
            if not function.calls & 0x1FFFF:
                tracer.counts()
        frame.f_trace_lines = False
        return function.leave

    return count
