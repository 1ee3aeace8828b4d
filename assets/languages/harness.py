"""Calls a solution for each row on descriptor 3, and answers on descriptor 4."""

from __future__ import annotations

import ast
import builtins
import importlib
import os
import re
import sys
import textwrap
import traceback
import types
from typing import Any

SOURCE = "solution.py"

# What LeetCode imports for a solution: these by name, and all that is in the first group.
OPENED = "string re typing collections heapq bisect copy math itertools functools operator"
NAMED = OPENED + " sys random"


def supplied_names() -> dict[str, Any]:
    names: dict[str, Any] = {"xrange": range, "maxsize": sys.maxsize}
    for module in map(importlib.import_module, OPENED.split()):
        public = [name for name in dir(module) if not name.startswith("_")]
        for name in getattr(module, "__all__", public):
            if not hasattr(builtins, name):
                names[name] = getattr(module, name)

    for name in NAMED.split():
        names[name] = importlib.import_module(name)
    setattr(sys, "maxint", sys.maxsize)
    return names


def parse(text: str) -> ast.Module:
    try:
        return ast.parse(textwrap.dedent(text), SOURCE)
    except SyntaxError:  # perhaps it is Python 2
        text = re.sub(r"(?m)^([ \t]*)print[ \t]+[^(=\s].*", r"\1pass", text)
        text = re.sub(r"(except [\w.]+), *(\w+):", r"\1 as \2:", text)
        return ast.parse(textwrap.dedent(text.expandtabs()), SOURCE)


def describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == SOURCE]
    place = f" (line {lines[-1]})" if lines else ""
    return f"{type(error).__name__}: {error}{place}".replace("\n", " ")


def load() -> tuple[dict[str, Any], list[str]]:
    """Runs the file a statement at a time, so that test code in it can fail harmlessly."""
    module = types.ModuleType("solution")
    sys.modules[module.__name__] = module
    names = vars(module)
    names.update(supplied_names())
    with open(SOURCE, encoding="utf-8") as file:
        statements = parse(file.read()).body

    faults = []
    for statement in statements:
        if isinstance(statement, (ast.Expr, ast.Assert)):
            continue
        try:
            exec(compile(ast.Module([statement], []), SOURCE, "exec"), names)
        except (Exception, SystemExit) as error:
            if isinstance(statement, (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef)):
                faults.append(describe(error))
    return names, faults


def find_class(names: dict[str, Any], owner: str, name: str) -> Any:
    """Functions that stand alone get a class too, as methods may be pasted without theirs."""
    if owner:
        outer, *inner = owner.split(".")
        found = names[outer]
        for part in inner:
            found = getattr(found, part)
        return found

    members = dict(names)
    code = getattr(getattr(names[name], "__wrapped__", names[name]), "__code__")
    if code.co_varnames[:1] != ("self",):
        members[name] = staticmethod(names[name])
    return type("Solution", (), {key: members[key] for key in members if key[:2] != "__"})


def serve(owner: str, name: str, order: str) -> None:
    answers = os.fdopen(4, "w", buffering=1, encoding="utf-8", errors="replace")
    faults: list[str] = []
    try:
        names, faults = load()
        solution = find_class(names, owner, name)
    except Exception as error:
        print("!", faults[-1] if faults else describe(error), file=answers)
        return

    sys.setrecursionlimit(max(sys.getrecursionlimit(), 550_000))
    print("= ready", file=answers)
    for line in os.fdopen(3):
        row = [int(word) for word in line.split()[1:]]
        given = {"r": row, "n": len(row), "0": 0, "l": len(row) - 1}
        arguments = [given[letter] for letter in order]
        try:
            reply = "= " + str(getattr(solution(), name)(*arguments))[:200].replace("\n", " ")
        except (Exception, SystemExit) as error:
            cause = f", after {faults[0]}" if faults and isinstance(error, NameError) else ""
            reply = "! " + describe(error) + cause
        answers.write(reply + "\n")


if __name__ == "__main__":
    serve(*sys.argv[1:])
