"""What the tracer keeps of each running function."""

import dis

UNSEEN = object()


def is_yielding(frame):
    code = frame.f_code
    return code.co_flags & GENERATOR and "RETURN" not in dis.opname[code.co_code[frame.f_lasti]]


class Frame:
    """All of this runs at every step, so a call that can be saved is saved."""

    __slots__ = "tracer function frame seen inlines epoch effect is_throwing is_loud test taken borrowed".split()

    def __init__(self, tracer, function, frame):
        self.tracer, self.function, self.frame = tracer, function, frame
        self.seen, self.inlines = {}, []
        self.epoch = tracer.epoch
        # What the running line may change.
        self.effect = None
        self.is_throwing = self.is_loud = False
        # The `if` or loop whose outcome is awaited, and the one whose body is just beginning.
        self.test = self.taken = None
        # The variables that are not their usual selves while the running line's comprehension lasts.
        self.borrowed = None

    def before_call(self):
        """A loop that is all on one line has moved on since the line began."""
        if self.effect:
            names, mutates = self.effect
            self.tracer.epoch += mutates
            if names:
                self.see_each(names, self.frame.f_locals)
        for inline in self.inlines:
            inline.look()

    def look(self, frame):
        tracer, values = self.tracer, frame.f_locals
        self.epoch = tracer.epoch
        if values is not frame.f_globals:
            self.see_each(list(values), values)
        is_stale = tracer.shared_epoch != tracer.epoch
        if is_stale:
            tracer.shared_epoch = tracer.epoch
            tracer.see_globals(frame.f_globals)
        if self.function.has_self and "self" in values:
            this = values["self"]
            if is_stale or this is not tracer.this:
                tracer.this = this
                for name, value in {**vars(type(this)), **(fields_of(this) or {})}.items():
                    if name[:2] != "__" and not hasattr(type(value), "__get__"):
                        tracer.see_shared("self." + name, value)

    def see_each(self, names, values):
        known, seen = self.function.locals, self.seen
        if self.borrowed:
            names = [it for it in names if it not in self.borrowed]
        for name in names:
            if name not in known or name not in values:
                self.see(name, values)
            elif seen.get(known[name], UNSEEN) is not values[name]:
                self.tracer.see(known[name], values[name], seen)

    def see(self, name, values):
        """Works out what kind of variable it is."""
        tracer, function, shared = self.tracer, self.function, self.frame.f_globals
        code = function.code
        if name not in values or values is shared:
            if name in shared and name not in code.co_varnames:
                tracer.see_shared(name, shared[name])
            elif name in code.co_varnames:
                self.forget(name)
        elif name == "self" and (function.has_self or name in code.co_freevars):
            if not function.has_self:
                for field, value in (fields_of(values[name]) or {}).items():
                    tracer.see_shared("self." + field, value)
        elif name in code.co_freevars:
            tracer.see_shared(name, values[name])
        elif name[0] != ".":
            self.see_local(name, values[name])
            function.locals[name] = function.variables[name]

    def see_local(self, name, value):
        tracer, function = self.tracer, self.function
        variable = function.variables.get(name)
        if variable is None:
            variable = tracer.variable(function.variables, name, "l%d," % function.number)
        tracer.see(variable, value, self.seen)

    def forget(self, name):
        variable = self.function.variables.get(name)
        if self.seen.pop(variable, UNSEEN) is not UNSEEN:
            self.tracer.wire.append("-%d\t" % variable)

    def catch_up(self, frame):
        tracer = self.tracer
        names, mutates = self.effect or ((), False)
        if mutates:
            tracer.epoch += 1
        if self.epoch != tracer.epoch:
            self.look(frame)
        if names:
            self.see_each(names, frame.f_locals)
            if self.function.free and not self.function.free.isdisjoint(names):
                tracer.epoch += 1

    def trace(self, frame, event, value):
        tracer = self.tracer
        if event != "line":
            return self.leave(frame, event, value)
        if not tracer.is_on:
            frame.f_trace_lines = False
            return None
        if not tracer.stack or tracer.stack[-1] is not self:
            return None
        line, effects = frame.f_lineno, tracer.effects
        if line >= effects.taken:
            if line == effects.taken:
                if self.test:
                    tracer.wire.append(self.test[1])
                self.test, self.taken = None, self.test
            elif line == effects.leaving:
                frame.f_trace_lines = False
            return None
        record, test, effect, is_loud, borrowed = effects.by_line[line]
        if self.test and test is not self.test:
            tracer.wire.append(self.test[0])
        self.test, self.taken = test is not self.taken and test, None
        if self.borrowed is not borrowed:
            self.borrowed = None
        if self.effect or self.epoch != tracer.epoch:
            self.catch_up(frame)
        self.effect, self.is_throwing, self.is_loud, self.borrowed = effect, False, is_loud, borrowed
        return tracer.step(record, is_loud)

    def leave(self, frame, event, value):
        tracer = self.tracer
        if event == "exception":
            self.is_throwing = value[0] is not StopIteration
            if self.is_throwing:
                self.test = None
        elif tracer.stack and tracer.stack[-1] is self:
            tracer.stack.pop()
            self.function.alive -= 1
            if tracer.is_on:
                self.borrowed = None
                if self.effect or self.epoch != tracer.epoch:
                    self.catch_up(frame)
                is_loud = not tracer.stack or tracer.stack[-1].is_loud
                tracer.step((self.test[0] if self.test else "") + self.last_record(frame, value), is_loud)
            self.frame = None

    def last_record(self, frame, value):
        if self.is_throwing:
            return "T\t"
        if is_yielding(frame):
            return "Y%d\t" % self.tracer.number(value)
        if value is None and not self.function.gives_none:
            return "R\t"
        return "R%d\t" % self.tracer.number(value)


class Inline:
    """A comprehension or a nameless lambda, whose variables are shown in the frame round it."""

    def __init__(self, frame):
        self.outer = self.frame = None
        code = frame.f_code
        self.names = [name for name in code.co_varnames + code.co_cellvars if name[0] != "."]

    def look(self):
        values, around = self.frame.f_locals, self.outer.function.names
        for name in self.names:
            if name in values and name not in around:
                self.outer.see_local(name, values[name])

    def trace(self, frame, event, _value):
        outer, tracer = self.outer, self.outer.tracer
        is_shown = tracer.is_on and tracer.stack and tracer.stack[-1] is outer
        if event == "line" and is_shown:
            self.look()
            tracer.step("%d\t" % frame.f_lineno, frame.f_lineno in tracer.effects.loud)
        elif event == "return" and self in outer.inlines:
            outer.inlines.remove(self)
            self.frame = None
            for name in self.names if is_shown and not is_yielding(frame) else ():
                if name not in outer.function.names:
                    outer.forget(name)
