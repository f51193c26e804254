"""Calls and depths are still counted when no more steps are kept.

Even a tracer that does nothing makes a call five times as slow. So where it can be done, each
function counts for itself, and tracing ends with the steps.
"""

import ast
import sys
import types

# The counts are sent once in this many calls, in case the program has to be stopped.
SELDOM = 0x1FFFF

# What goes round the body of each function. The bytes stand for its `Count`.
COUNTING = """
COUNT.alive += 1
try:
    COUNT.calls += 1
    if COUNT.alive > COUNT.depth: COUNT.depth = COUNT.alive
    if COUNT.calls > COUNT.due:
        try: COUNT.send()
        except COUNT.no_room: pass
finally:
    COUNT.alive -= 1
"""
COUNT = b"\0queens count"

# In an older Python a comparison takes a level of the stack, which the deepest call may not have.
if sys.version_info < (3, 11):
    COUNTING = COUNTING.replace("COUNT.alive > COUNT.depth", "(COUNT.depth - COUNT.alive) >> 62")
    COUNTING = COUNTING.replace("COUNT.calls > COUNT.due", "(COUNT.due - COUNT.calls) >> 62")

# A frame of one of these may be left, and then go on.
PAUSING = (ast.Yield, ast.YieldFrom, ast.AsyncFunctionDef)


def add_counting(tree, effects):
    """Says whether it could: a lambda has no room for statements, and threads would share the counts."""
    nodes = list(ast.walk(tree))
    imported = " ".join(ast.dump(it) for it in nodes if isinstance(it, (ast.Import, ast.ImportFrom)))
    is_unfit = effects.lambdas or "thread" in imported or "concurrent" in imported
    if is_unfit or any(isinstance(it, PAUSING) for it in nodes):
        return False
    for function in nodes:
        if isinstance(function, ast.FunctionDef):
            first, block = on_line(effects.entering, ast.parse(COUNTING.replace("COUNT", repr(COUNT)))).body
            on_line(effects.leaving, block.finalbody[0])
            start = int(ast.get_docstring(function, clean=False) is not None)
            block.body += function.body[start:]
            function.body[start:] = [first, block]
    return True


def with_counts(code, tracer):
    """Each `Count` is a constant of its function's code, so the program has no name for it."""
    count = Count(tracer)

    def replaced(it):
        if type(it) is types.CodeType:
            return with_counts(it, tracer)
        return count if type(it) is bytes and it == COUNT else it

    count.code = code.replace(co_consts=tuple(map(replaced, code.co_consts)))
    tracer.own_counts.append(count)
    return count.code


class Count:
    __slots__ = ("tracer", "code", "calls", "alive", "depth", "due")
    no_room = RecursionError

    def __init__(self, tracer):
        self.tracer = tracer
        self.calls = self.alive = self.depth = self.due = 0

    def send(self):
        self.due = self.calls + SELDOM
        if not self.tracer.is_on:
            self.tracer.counts()


def counter(tracer):
    """Where the functions do not count for themselves, the tracer for a run that has been cut."""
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
            if not function.calls & SELDOM:
                tracer.counts()
        frame.f_trace_lines = False
        return function.leave

    return count
