"""Follows a program with sys.settrace, and writes the records of read/mod.rs."""

import dis
import marshal
import sys
import threading
import types

# Steps are kept up to this depth, and up to this much work in writing values.
RECORDED_DEPTH, WORK = 2000, 8_000_000
FIXED = {str, float, tuple}
GENERATOR, FUNCTION = 0x20, 0x01

# In place of a number: the same bytes may stand for containers that hold different objects.
NESTED = -1


def with_items(key, container):
    return (key, *map(id, container.values() if type(container) is dict else container))


class Function:
    def __init__(self, number, code, name, effects):
        self.number, self.code, self.name = number, code, name
        is_linked = code.co_firstlineno in effects.linked
        is_plain = code.co_flags & (FUNCTION | GENERATOR) == FUNCTION
        self.gives_none = is_plain and code.co_firstlineno in effects.givers
        # By name: all its variables, and those that are known to be its frame's own.
        self.variables, self.locals = {}, {}
        self.free = set(code.co_freevars)
        # Its own code, and that of its comprehensions and lambdas.
        codes = [code]
        for outer in codes:
            codes.extend(it for it in outer.co_consts if isinstance(it, types.CodeType))
        self.codes = set(map(id, codes))
        self.names = {*code.co_varnames, *code.co_cellvars}
        self.calls = self.alive = self.depth = 0
        # Whether the fields of `self` are shared. A node of a tree is an argument like any other.
        self.has_self = code.co_argcount > 0 and code.co_varnames[0] == "self" and not is_linked

        def leave(_frame, event, _value):
            if event == "return":
                self.alive -= 1

        self.leave = leave


class Tracer:
    def __init__(self, file, effects, limit, wire, recursion_limit, is_counted):
        self.file, self.effects, self.room, self.wire = file, effects, limit, wire
        wire.extend(effects.conditions)
        self.functions, self.shared, self.shared_seen = {}, {}, {}
        # A shared variable stays on show, so no new container may be put where its own was.
        self.kept = {}
        self.numbers, self.fingerprints, self.large = {}, {}, set()
        # For each variable, the record of each state that it has had.
        self.settings = []
        self.identities = Identities()
        self.stack = []
        self.work = 0
        # It moves on whenever an object may have changed.
        self.epoch = self.shared_epoch = 0
        self.is_on = True
        # Whether the running line may print.
        self.is_loud = True
        self.limit = recursion_limit
        # After the steps, either a tracer counts, or the functions do so themselves.
        self.count, self.own_counts = None if is_counted else counter(self), []
        # The names that we have supplied, and the object whose fields are shown.
        self.supplied, self.this = {}, None
        # The program's global names when they were last looked at, and those that may be its variables.
        self.global_names = self.watched = None
        self.owner = threading.get_ident()

    def number(self, value):
        """The same value is written once. `marshal` tells that much faster than writing it."""
        kind, key = type(value), None
        if kind is int:
            key = value
        elif id(value) not in self.large:
            try:
                # Before version 3, a list that holds itself twice would fill the memory.
                key = marshal.dumps(value, 3)
            except ValueError:
                pass
            if key and len(key) > 50_000:
                self.large.add(id(value))
                key = None
        number = self.fingerprints.get(key)
        if number == NESTED:
            key = with_items(key, value)
            number = self.fingerprints.get(key)
        if number is None:
            writer = Writer(self.identities)
            text = self.limit.lifted(writer.write, value)
            self.work += writer.cells
            number = self.numbers.get(text)
            if number is None:
                number = self.numbers[text] = len(self.numbers)
                self.wire.append("V%s\t" % text)
            if writer.has_identities and type(key) is bytes:
                self.fingerprints[key] = NESTED
                key = with_items(key, value)
            if key is not None:
                self.fingerprints[key] = number
        return number

    def see(self, variable, value, seen):
        """`seen` has each variable's last state: a small value itself, or else a number and an identity."""
        kind, before = type(value), seen.get(variable, UNSEEN)
        if kind is int or kind is bool or value is None:
            # To a dict, `True` is 1.
            state, key = value, value if kind is int else WORDS[value]
        else:
            state = key = (self.number(value), 0 if kind in FIXED else self.identities[id(value)])
        if before != state or type(before) is not type(state):
            seen[variable] = state
            records = self.settings[variable]
            if key not in records:
                number, identity = key if type(key) is tuple else (self.number(value), 0)
                records[key] = "=%d,%d%s\t" % (variable, number, ",%d" % identity if identity else "")
            self.wire.append(records[key])

    def variable(self, table, name, kind):
        if name not in table:
            table[name] = len(self.settings)
            self.settings.append({})
            self.wire.append("%s%s\t" % (kind, name))
        return table[name]

    def see_shared(self, name, value):
        if name[:2] != "__" and not callable(value) and not issubclass(type(value), CODE):
            self.see(self.variable(self.shared, name, "s"), value, self.shared_seen)
            self.kept[name] = value if type(value) in (list, dict, set) else None

    def see_globals(self, values):
        """Hundreds of names may have been supplied, and most are in no line of the program."""
        names, supplied = list(values), self.supplied
        if names != self.global_names:
            is_idle = lambda it: it in supplied and supplied[it] is values.get(it) and it not in self.effects.names
            self.global_names, self.watched = names, [it for it in names if it[:2] != "__" and not is_idle(it)]
        for name in self.watched:
            value = values.get(name)
            if type(value) is not types.FunctionType and (name not in supplied or supplied[name] is not value):
                self.see_shared(name, value)

    def function(self, code, name):
        if id(code) not in self.functions:
            first = code.co_firstlineno
            function = Function(len(self.functions), code, name, self.effects)
            self.functions[id(code)] = function
            last = max([first] + [it for _, it in dis.findlinestarts(code) if it and it < self.effects.taken])
            span = (first, last) if name == "<module>" else self.effects.spans.get(first)
            self.wire.append("f%d,%d,%s\t" % (*(span or (first, last)), name))
            starred = bin(code.co_flags & 0x0C).count("1")
            count = code.co_argcount + code.co_kwonlyargcount + starred
            for parameter in code.co_varnames[function.has_self : count]:
                self.variable(function.variables, parameter, "a%d," % function.number)
        return self.functions[id(code)]

    def step(self, record, is_loud):
        """What the last line printed must come before this record, and what the next prints after."""
        wire = self.wire
        if self.is_loud:
            flush_output()
        wire.append(record)
        self.is_loud = is_loud
        self.room -= 1
        if self.room <= 0 or self.work > WORK or len(self.stack) > RECORDED_DEPTH:
            self.cut()
        elif is_loud or len(wire) > 1000:
            wire.send()

    def cut(self):
        was_on, self.is_on = self.is_on, False
        self.wire.append("X\t" * was_on)
        self.counts()
        if was_on and not self.count:
            sys.settrace(None)
            self.limit.drop_slack()

    def counts(self):
        counts = [(it, it) for it in list(self.functions.values())]
        if not self.is_on:
            counts += [(self.function(it.code, it.code.co_name), it) for it in self.own_counts if it.depth]
        for function, it in counts:
            self.wire.append("N%d,%d,%d\t" % (function.number, it.calls, it.depth))
        self.wire.send()
        flush_output()

    def name(self, code):
        """Nothing for code that is not the program's, or that Python runs for its own ends."""
        name = code.co_name
        is_function = code.co_flags & FUNCTION or name == "<module>"
        if code.co_filename != self.file or not is_function or name == "__annotate__":
            return None
        return self.effects.lambdas.get(code.co_firstlineno, name) if name == "<lambda>" else name

    def call(self, frame, event, value):
        code = frame.f_code
        function = self.functions.get(id(code))
        name = function.name if function else self.name(code)
        if not name:
            return None
        if threading.get_ident() != self.owner:
            # A thread that is started to have a larger stack takes over.
            if len(self.stack) > 1 or is_inline(name):
                self.function(code, name).calls += 1
                return None
            self.owner = threading.get_ident()
        if not self.is_on:
            sys.settrace(self.count)
            return self.count(frame, event, value)
        if is_inline(name):
            outer = self.stack[-1] if self.stack else None
            if not outer or id(code) not in outer.function.codes:
                return None
            inline = frame.f_trace.__self__ if frame.f_trace else Inline(frame)
            inline.outer, inline.frame = outer, frame
            outer.inlines.append(inline)
            return inline.trace
        if self.count and len(self.stack) >= self.limit.depth:
            overflow(self)
        elif not self.count and len(self.stack) >= self.limit.depth - MARGIN:
            return self.cut()
        function = function or self.function(code, name)
        is_resumed = frame.f_trace is not None
        function.calls += not is_resumed
        function.alive += 1
        function.depth = max(function.depth, function.alive)
        if self.stack:
            self.stack[-1].before_call()
        else:
            self.epoch += 1
        state = Frame(self, function, frame)
        self.stack.append(state)
        self.wire.append("%s%d\t" % ("[" if is_resumed else "(", function.number))
        state.look(frame)
        # A generator goes on in the middle of a line.
        state.is_loud = is_resumed and frame.f_lineno in self.effects.loud
        self.step(")\t", state.is_loud)
        return state.trace
