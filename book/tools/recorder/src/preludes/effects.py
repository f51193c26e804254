"""What each line of a program may do, so that the tracer need not look at everything."""

import ast

HARMLESS = set(
    "abs all any bin bool chr copy count deepcopy dict divmod enumerate float format get index int "
    "isinstance items join keys len list max min ord print range reversed set sorted str sum tuple "
    "values zip".split()
)
SILENT = HARMLESS - {"print"} | set(
    "add append appendleft clear discard extend heappop heappush insert pop popleft remove reverse "
    "setdefault sort update".split()
)

TESTING = (ast.If, ast.While, ast.For)

# Each may make Python report a line again, while it is still running.
REVISITING = (ast.comprehension, ast.Yield, ast.YieldFrom, ast.Await)

# From Python 3.12 on, these keep their variables in the frame round them.
INLINED = (ast.ListComp, ast.SetComp, ast.DictComp)


def is_link(node):
    """Python declares no types, so a link is known by its name."""
    is_field = isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"
    return is_field and node.attr in ("left", "next", "children")


def name_of(callee):
    return getattr(callee, "id", None) or getattr(callee, "attr", "")


def on_line(line, code):
    for node in ast.walk(code):
        node.lineno = node.end_lineno = line
        node.col_offset = node.end_col_offset = 0
    return code


def own_nodes(function):
    """All in a function but what is in the functions inside it."""
    waiting = list(function.body)
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, ast.FunctionDef):
            waiting.extend(ast.iter_child_nodes(node))


def stored(nodes):
    return {it for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}


def borrowed_names(function):
    """By line, the function's variables whose names a comprehension there uses for its own."""
    nodes = list(own_nodes(function))
    inlined = [it for it in nodes if isinstance(it, INLINED)]
    targets = {it: stored(name for loop in it.generators for name in ast.walk(loop.target)) for it in inlined}
    own = {it.id for it in stored(nodes).difference(*targets.values())}
    own.update(it.arg for it in ast.walk(function.args) if isinstance(it, ast.arg))
    by_line = {}
    for node in inlined:
        lines = range(node.lineno, node.end_lineno + 1)
        names = {it.id for it in targets[node] if it.id in own}.union(*(by_line.get(it, ()) for it in lines))
        by_line.update(dict.fromkeys(lines, names))
    return by_line


class Effects:
    """It also gives the body of each `if` and loop a first statement, on the line `taken`."""

    def __init__(self, tree, source):
        nodes = list(ast.walk(tree))
        functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        self.own = {function.name for function in functions}
        self.names = {getattr(node, "asname", None) or name_of(node) or getattr(node, "name", "") for node in nodes}
        # By line: the names that it assigns, and whether it may change an object.
        self.lines = {}
        # The lines that may print.
        self.loud = set()
        # By line, the `if` or the loop whose head is on it. The records that declare their conditions.
        self.tests, self.conditions = {}, []
        self.source = source.encode("utf-8", "replace").splitlines()
        # What we add to the program is on these lines, after its last.
        self.taken, self.entering, self.leaving = range(len(self.source) + 1, len(self.source) + 4)
        # By a function's first line, which is that of its decorator: its `def` and its last.
        self.spans = {}
        # The first lines of the functions whose `None` is a result, and not just their end.
        self.givers = {node.lineno for node in nodes if isinstance(node, ast.Lambda)}
        self.lambdas = {}
        # The lines of the classes whose objects link to one another.
        self.linked = set()
        borrowed = {}
        dropped = {node.value for node in nodes if isinstance(node, ast.Expr)}
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        used = {name_of(call.func) for call in calls if call not in dropped}
        for node in functions:
            first = min(part.lineno for part in [node, *node.decorator_list])
            self.spans[first] = (node.lineno, node.end_lineno)
            borrowed.update(borrowed_names(node))
            returns = (it.value for it in own_nodes(node) if isinstance(it, ast.Return))
            if node.name in used or any(returns):
                self.givers.add(first)
        for node in nodes:
            if isinstance(node, ast.stmt):
                self.statement(node)
            if isinstance(node, ast.ClassDef) and any(map(is_link, ast.walk(node))):
                self.linked.update(range(node.lineno, node.end_lineno + 1))
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                self.lambdas[node.value.lineno] = getattr(node.targets[0], "id", "lambda")
            if isinstance(node, TESTING):
                self.test(node)
        # All that the tracer needs of a line, with its record first.
        self.by_line = [
            ("%d\t" % it, self.tests.get(it), self.lines.get(it), it in self.loud, borrowed.get(it))
            for it in range(self.taken)
        ]

    def statement(self, statement):
        names, mutates, last = set(), False, statement.lineno
        is_loud = isinstance(statement, (ast.Import, ast.ImportFrom, ast.With, ast.ClassDef))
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
                mutates |= not self.is_among(node.func, HARMLESS)
                is_loud |= not self.is_among(node.func, SILENT)
            is_loud |= getattr(node, "id", "") == "print"
            mutates |= type(node).__name__ == "match_case"
        # `path += [item]` changes the list that `path` holds.
        if isinstance(statement, ast.AugAssign):
            mutates |= isinstance(statement.value, (ast.List, ast.Set, ast.Dict, ast.Tuple))
        for line in range(statement.lineno, last + 1):
            before = self.lines.get(line, ((), False))
            if names or mutates:
                self.lines[line] = (sorted(names.union(before[0])), mutates or before[1])
            if is_loud:
                self.loud.add(line)

    def is_among(self, callee, known):
        """A function of the program's own is traced, and so reports what it does."""
        name = name_of(callee)
        is_bare = isinstance(callee, ast.Name) or name_of(getattr(callee, "value", None)) == "self"
        return name in known or (is_bare and name in self.own)

    def text(self, node):
        lines = self.source[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return b" ".join(it.strip().rstrip(b"\\").expandtabs(1) for it in lines).decode("utf-8", "replace")

    def test(self, node):
        head = node.iter if isinstance(node, ast.For) else node.test
        if node.body[0].lineno == head.end_lineno:
            inner = (it for statement in node.body for it in ast.walk(statement))
            if node.body[-1].end_lineno > head.end_lineno or any(isinstance(it, REVISITING) for it in inner):
                return
        # Its outcome is one of these two records.
        outcomes = ["?%d,%d\t" % (len(self.conditions), held) for held in (0, 1)]
        self.tests.update(dict.fromkeys(range(node.lineno, head.end_lineno + 1), outcomes))
        self.conditions.append("c%d,%d,%s\t" % (node.lineno, TESTING.index(type(node)), self.text(head)))
        # An older Python would drop a `pass`.
        node.body.insert(0, on_line(self.taken, ast.Expr(ast.List([], ast.Load()))))
