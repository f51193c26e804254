"""Writes a value as the reader of recordings expects it: see read/text.rs."""

import collections
import itertools
import types

ITEMS, INNER_ITEMS, CELLS, LEVELS, LETTERS = 100, 32, 2500, 24, 300
ESCAPES = {code: "\\u{%x}" % code for code in [*range(32), 34, 92, *range(0xD800, 0xE000)]}
WORDS = {True: "true", False: "false", None: "None"}
CODE = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)


def fields_of(value):
    """The fields of an object of one of the program's own classes."""
    kind = type(value)
    if kind.__module__ not in ("__main__", "solution"):
        return None
    slots = [name for name in getattr(kind, "__slots__", ()) if hasattr(value, name)]
    return {**{name: getattr(value, name) for name in slots}, **getattr(value, "__dict__", {})}


class Writer:
    def __init__(self):
        self.cells = 0
        self.path = []

    def write(self, value):
        self.cells += 1
        kind = type(value)
        if kind is int:
            return str(value) if value.bit_length() < 1000 else ".."
        if kind is bool or value is None:
            return WORDS[value]
        if kind is str:
            return '"%s%s"' % (value[:LETTERS].translate(ESCAPES), "…" * (len(value) > LETTERS))
        if kind is float:
            return repr(value)
        if id(value) in self.path or len(self.path) > LEVELS:
            return ".."
        self.path.append(id(value))
        text = self.container(value, kind)
        self.path.pop()
        return text

    def container(self, value, kind):
        if isinstance(value, (list, collections.deque, range, bytearray)):
            return "[%s]" % self.each(value, self.write)
        if isinstance(value, tuple):
            return "(%s)" % self.each(value, self.write)
        if isinstance(value, (set, frozenset)):
            return "{%s}" % self.each(value, self.write)
        if isinstance(value, dict):
            pairs = self.each(value.items(), lambda it: self.write(it[0]) + ":" + self.write(it[1]))
            return "{%s}" % (pairs or ":")
        if kind.__module__ in ("numpy", "array") and hasattr(value, "tolist"):
            return self.write((value[: ITEMS + 1] if getattr(value, "ndim", 1) else value).tolist())
        fields = fields_of(value)
        if fields is None or isinstance(value, CODE):
            return "?"
        if "_name_" in fields:
            return str(fields["_name_"])
        pairs = self.each(fields.items(), lambda it: "%s:%s" % (it[0], self.write(it[1])))
        return "%s {%s}" % (kind.__name__, pairs)

    def each(self, items, write):
        most = ITEMS if len(self.path) == 1 else INNER_ITEMS
        parts = []
        for item in itertools.islice(items, most + 1):
            if len(parts) == most or self.cells > CELLS:
                parts.append("..")
                break
            parts.append(write(item))
        return ",".join(parts)
