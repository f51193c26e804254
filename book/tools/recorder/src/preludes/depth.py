"""Limits how deep the calls go, as Python would without our frames."""

import sys

# Levels of Python's stack: for the tracer's own calls, and for writing a value.
SLACK, WRITING = 25, 200

# The steps end this many levels below the limit, where there is still room to drop the slack.
MARGIN = 8

# An older Python refuses a limit that is within 50 levels of the stack.
if sys.version_info < (3, 10):
    SLACK, MARGIN = SLACK + 50, MARGIN + 50

set_limit = sys.setrecursionlimit


def room_on_stack():
    try:
        return room_on_stack() + 1
    except RecursionError:
        return 0


class RecursionLimit:
    """The program sets and sees a limit that leaves out our frames."""

    def __init__(self, room):
        """`room` is what `room_on_stack` gives in the place of the program's top level."""
        self.ours = sys.getrecursionlimit() - room - 2 + SLACK
        self.set(1000)
        sys.setrecursionlimit, sys.getrecursionlimit = self.set, lambda: self.depth

    def set(self, depth):
        self.real = min(depth + self.ours, (1 << 31) - 1 - WRITING)
        set_limit(self.real)
        self.depth = depth

    def drop_slack(self):
        """With no tracer on top of the stack, Python can refuse the very call that it would have."""
        self.ours -= SLACK
        try:
            self.set(self.depth)
        except RecursionError:
            # The stack is past that already, with frames that the tracer does not count.
            self.ours += SLACK
            self.set(self.depth)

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
