"""What each line of a program may change, so that the tracer need not look at everything."""

import ast

HARMLESS = set(
    "abs all any bin bool chr copy count deepcopy dict divmod enumerate float format get index int "
    "isinstance items join keys len list max min ord print range reversed set sorted str sum tuple "
    "values zip".split()
)


def is_link(node):
    """Python declares no types, so a link is known by its name."""
    is_field = isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"
    return is_field and node.attr in ("left", "next", "children")


class Effects:
    def __init__(self, tree):
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        self.own = {function.name for function in functions}
        # By line: the names that it assigns, and whether it may change an object.
        self.lines = {}
        # By a function's first line, which is that of its decorator: its `def` and its last.
        self.spans = {}
        self.lambdas = {}
        # The lines of the classes whose objects link to one another.
        self.linked = set()
        for node in functions:
            first = min(part.lineno for part in [node, *node.decorator_list])
            self.spans[first] = (node.lineno, node.end_lineno)
        for node in ast.walk(tree):
            if isinstance(node, ast.stmt):
                self.statement(node)
            if isinstance(node, ast.ClassDef) and any(map(is_link, ast.walk(node))):
                self.linked.update(range(node.lineno, node.end_lineno + 1))
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                self.lambdas[node.value.lineno] = getattr(node.targets[0], "id", "lambda")

    def statement(self, statement):
        names, mutates, last = set(), False, statement.lineno
        waiting = list(ast.iter_child_nodes(statement))
        while waiting:
            node = waiting.pop()
            if isinstance(node, (ast.stmt, ast.excepthandler)):
                continue
            waiting.extend(ast.iter_child_nodes(node))
            last = max(last, getattr(node, "end_lineno", 0))
            if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
                if isinstance(node, ast.Name):
                    names.add(node.id)
                mutates |= isinstance(node, (ast.Subscript, ast.Attribute))
            elif isinstance(node, ast.Call):
                mutates |= not self.is_harmless(node.func)
            mutates |= type(node).__name__ == "match_case"
        for line in range(statement.lineno, last + 1):
            before = self.lines.get(line, ((), False))
            if names or mutates:
                self.lines[line] = (sorted(names.union(before[0])), mutates or before[1])

    def is_harmless(self, callee):
        """A function of the program's own is traced, and so reports what it changes."""
        if isinstance(callee, ast.Attribute):
            is_method = getattr(callee.value, "id", "") == "self" and callee.attr in self.own
            return is_method or callee.attr in HARMLESS
        return getattr(callee, "id", "") in HARMLESS or getattr(callee, "id", "") in self.own
