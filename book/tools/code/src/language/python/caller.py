"""Runs a learner's Python, which follows as a string in a call of `functions`
or `program`. The tutor's harness/report.rs describes what it reads and writes."""

import ast
import os
import sys
import time

FILE = "queens_learner.py"

# Freeing a very long traceback takes more stack than a browser has.
KEPT = []


def one_line(text):
    return text.replace("\n", "\x0b")


def learners_line(error):
    line, step = 0, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE:
            line = step.tb_lineno
        step = step.tb_next
    return line


def crash(error, line=0):
    if isinstance(error, RecursionError):
        KEPT.append(error)
    said = type(error).__name__ + (": %s" % error if str(error) else "")
    return "!%d %s" % (line or learners_line(error), one_line(said))


def parse(source, report):
    try:
        compile(source, FILE, "exec")
    except SyntaxError as error:
        import traceback

        if not error.text and error.lineno:
            error.text = (source.split("\n") + [""])[error.lineno - 1]
        said = "".join(traceback.format_exception_only(type(error), error))
        report.write("*%s\n" % one_line(said))
        sys.exit(1)
    return ast.parse(source, FILE)


def new_module(name):
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = FILE
    return vars(module)


def names_in(statement):
    nodes = ast.walk(statement)
    return {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}


def load(tree, module, wanted):
    """Runs the top level, but not the learner's own trials of their functions."""
    definitions = (ast.FunctionDef, ast.ClassDef)
    trials = set(wanted) | {"input", "stdin", "argv"}
    defined = [(it.name, names_in(it)) for it in tree.body if isinstance(it, definitions)]
    for _ in defined:
        trials.update([name for name, uses in defined if uses & trials])
    may_fail = False
    for statement in tree.body:
        is_trial = not isinstance(statement, definitions) and names_in(statement) & trials
        # What comes after a trial may need its result.
        may_fail = may_fail or is_trial
        if is_trial and not isinstance(statement, (ast.Assign, ast.AnnAssign)):
            continue
        try:
            code = compile(ast.Module([statement], []), FILE, "exec", futures(module))
            exec(code, module)
        except (Exception, SystemExit):
            if not may_fail or isinstance(statement, definitions):
                raise


def futures(module):
    return getattr(module.get("annotations"), "compiler_flag", 0)


def find(module, names):
    """What gives the function afresh for each call. It may be a method of any class."""
    for name in names:
        if callable(module.get(name)):
            return lambda: module[name]
    for owner in module.values():
        for name in names:
            if isinstance(owner, type) and name in vars(owner):
                is_bound = isinstance(vars(owner)[name], (staticmethod, classmethod))
                return lambda: getattr(owner if is_bound else owner(), name)
    return None


def decorator_line(get, arguments):
    """For arguments that suit a function, and were refused by what wraps it. Otherwise 0."""
    import inspect

    try:
        inspect.signature(get()).bind(*arguments)
        return inspect.unwrap(get()).__code__.co_firstlineno
    except (TypeError, ValueError, AttributeError):
        return 0


def written(value):
    if value is None:
        return "null"
    if isinstance(value, (int, float)) or hasattr(value, "__index__"):
        return str(int(value) if value % 1 == 0 else value)
    if isinstance(value, (str, dict)) or not hasattr(value, "__iter__"):
        import json

        return json.dumps(str(value))
    # A generator is drained first, as `list` would: its items may be one changing list.
    return "[%s]" % ",".join(map(written, list(value)))


def built(value, shape, module):
    """`shape` is empty, or the class of a list's or a tree's nodes and the names of its links."""
    if not shape:
        return value
    links = [built(link, shape, module) for link in value[1:]]
    return module[shape[0]](value[0], *links) if value else None


def unbuilt(node, shape, seen):
    if not shape:
        return node
    if node is None:
        return []
    if type(node).__name__ != shape[0]:
        return "%s %r" % (type(node).__name__, node)
    if id(node) in seen:
        return None
    seen.add(id(node))
    return [node.value] + [unbuilt(getattr(node, link), shape, seen) for link in shape[1]]


def functions(source, wanted, shapes, kept, is_leetcode):
    mode, *plan = sys.stdin.read().splitlines()
    report = open(os.dup(1), "w", buffering=1, encoding="utf-8", errors="replace", newline="\n")
    if not mode.startswith("loud"):
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.dup2(2, 1)
    sys.stdout.reconfigure(line_buffering=mode.startswith("loud"))
    report.write("\nqueens-report\n")
    tree, module = parse(source, report), new_module("queens_learner")
    if is_leetcode:
        exec("from typing import *", module)
    try:
        load(tree, module, [name for names in wanted for name in names])
    except Exception as error:
        report.write(crash(error) + "\n")
        return
    found = [find(module, names) for names in wanted]
    missing = [names[0] for names, function in zip(wanted, found) if not function]
    missing += [it[0] for given, _ in shapes for it in given if it and it[0] not in module]
    if missing:
        report.write("?NameError: name '%s' is not defined\n" % missing[0])
        return
    # By default a short thread ends before another has a turn, which hides a missing `join`.
    sys.setswitchinterval(0.00005)
    clock = time.process_time()
    for at, line in enumerate(plan):
        function, *arguments = eval("[%s]" % line)
        try:
            given, returned = shapes[function]
            arguments = [built(value, shape, module) for value, shape in zip(arguments, given)]
            record = "=" + written(unbuilt(found[function]()(*arguments), returned, set()))
            for place in kept[function]:
                record += "\t" + written(arguments[place])
        except Exception as error:
            line = 0
            if isinstance(error, TypeError) and not learners_line(error):
                line = decorator_line(found[function], arguments)
                if not line:
                    report.write("?TypeError: %s\n" % one_line(str(error)))
                    return
            record = crash(error, line)
        spent = int((time.process_time() - clock) * 1000)
        clock += spent / 1000
        if spent and at:
            report.write("@%d\n" % spent)
        report.write(record + "\n")
        if record.partition(" ")[2].startswith(("RecursionError", "MemoryError")):
            return


def program(source):
    class Report:
        def write(self, record):
            sys.stderr.write("\nqueens-report\n" + record)

    code = compile(parse(source, Report()), FILE, "exec")
    try:
        exec(code, new_module("__main__"))
    except Exception as error:
        Report().write(crash(error) + "\n")
        sys.exit(1)
