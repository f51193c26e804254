"""Writes a value as the reader of recordings expects it: see read/text.rs.

It goes by a value's type alone, and through the methods of Python's own classes. Even
`isinstance`, `hasattr` or a loop over a list might call one that the program has defined.
"""

import collections
import functools
import itertools
import types
import weakref

ITEMS, INNER_ITEMS, CELLS, LEVELS, LETTERS, BITS = 100, 32, 2500, 24, 300, 1000
ESCAPES = {code: "\\u{%x}" % code for code in [*range(32), 34, 92, *range(0xD800, 0xE000)]}
WORDS = {True: "true", False: "false", None: "None"}
CODE = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)
BRACKETS = {
    list: "[%s]",
    tuple: "(%s)",
    set: "{%s}",
    frozenset: "{%s}",
    collections.deque: "[%s]",
    range: "[%s]",
    bytearray: "[%s]",
}
PLAIN = {int, bool, str, float}
SLOTS = (types.MemberDescriptorType, types.GetSetDescriptorType)


@functools.lru_cache(None)
def base_of(kind):
    """The container of Python's own that it is, if any."""
    return next((it for it in kind.__mro__ if it in BRACKETS or it is dict), None)


@functools.lru_cache(None)
def slots_of(kind):
    """Where an object keeps its fields, if this is one of the program's own classes."""
    if kind.__module__ not in ("__main__", "solution") or issubclass(kind, CODE):
        return None
    slots = []
    for members in map(vars, kind.__mro__[-2::-1]):
        for name in members if "__slots__" in members else ("__dict__",):
            if type(members.get(name)) in SLOTS and name != "__weakref__":
                slots.append((name, members[name].__get__))
    return slots


def fields_of(value):
    """The fields of an object of one of the program's own classes."""
    slots, fields = slots_of(type(value)), {}
    for name, get in slots or ():
        try:
            held = get(value)
        except AttributeError:
            continue
        fields.update(held if name == "__dict__" else {name: held})
    return None if slots is None else fields


def whole(value, identities):
    """For the answer, which is the last value to be written."""
    global ITEMS, INNER_ITEMS, CELLS, LEVELS, LETTERS, BITS
    ITEMS = INNER_ITEMS = CELLS = LETTERS = 1_000_000
    # Python itself refuses to write a longer number.
    LEVELS, BITS = 250, 14_000
    return Writer(identities).write(value)


class Identities(dict):
    """A small number for each `id`."""

    def __init__(self):
        self.count, self.watched = 0, {}

    def __missing__(self, key):
        self.count += 1
        self[key] = self.count
        return self.count

    def watch(self, node):
        """A new node may be put where this one was, and must not be taken for it."""
        key = id(node)
        if type(node).__weakrefoffset__ and (key not in self.watched or self.watched[key]() is not node):
            self.watched[key] = weakref.ref(node, functools.partial(self.pop, key))


class Writer:
    def __init__(self, identities):
        self.identities = identities
        self.cells = 0
        # The containers that are being written, and the objects that have been.
        self.path, self.written = [], set()
        self.has_identities = False

    def write(self, value):
        self.cells += 1
        kind = type(value)
        if kind is int:
            return str(value) if value.bit_length() < BITS else ".."
        if kind is bool or value is None:
            return WORDS[value]
        if kind is str:
            return '"%s%s"' % (value[:LETTERS].translate(ESCAPES), "…" * (len(value) > LETTERS))
        if kind is float:
            return repr(value)
        key = id(value)
        if key in self.written or key in self.path or len(self.path) > LEVELS:
            return ".." if issubclass(kind, tuple) else self.mark(value)
        self.path.append(key)
        base = base_of(kind)
        text = self.container(value, base) if base else self.other(value, kind)
        self.path.pop()
        return text

    def mark(self, value):
        self.has_identities = True
        return "@%d" % self.identities[id(value)]

    def container(self, value, base):
        if base is dict:
            pair = lambda it: self.write(it[0]) + ":" + self.write(it[1])
            text = "{%s}" % (self.each(dict.items(value), pair) or ":")
        else:
            text = BRACKETS[base] % self.items(base.__iter__(value))
        # The identity of the outermost goes with its variable.
        is_marked = len(self.path) > 1 and base not in (tuple, frozenset, range)
        return self.mark(value) + text if is_marked else text

    def other(self, value, kind):
        if kind.__module__ in ("numpy", "array") and hasattr(value, "tolist"):
            # Its lists are made for the occasion, and are no objects of the program's.
            items = (value[: ITEMS + 1] if getattr(value, "ndim", 1) else value).tolist()
            copier = Writer(None)
            copier.mark = lambda _: ""
            text = copier.write(items)
            self.cells += copier.cells
            return text
        fields = fields_of(value)
        if fields is None:
            return "?"
        if type(fields.get("_name_")) is str:
            return fields["_name_"]
        self.written.add(id(value))
        if self.identities is not None and not PLAIN.issuperset(map(type, fields.values())):
            self.identities.watch(value)
        mark = self.mark(value)
        pairs = self.each(fields.items(), lambda it: "%s:%s" % (it[0], self.write(it[1])))
        return "%s%s {%s}" % (mark, kind.__name__, pairs)

    def items(self, items):
        """Most lists hold only whole numbers, and Python can write those all at once."""
        most = ITEMS if len(self.path) == 1 else INNER_ITEMS
        items = list(itertools.islice(items, most + 1))
        kept = items[:most]
        if self.cells + len(kept) > CELLS or set(map(type, kept)) != {int} or max(map(int.bit_length, kept)) >= BITS:
            return self.each(items, self.write)
        self.cells += len(kept)
        return ",".join(map(str, kept)) + ",.." * (len(items) > most)

    def each(self, items, write):
        most = ITEMS if len(self.path) == 1 else INNER_ITEMS
        parts = []
        for item in itertools.islice(items, most + 1):
            if len(parts) == most or self.cells > CELLS:
                parts.append("..")
                break
            parts.append(write(item))
        return ",".join(parts)
