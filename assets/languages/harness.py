"""Calls a solution for each row on descriptor 3, and answers on descriptor 4."""

from __future__ import annotations

import ast
import builtins
import importlib
import os
import sys
import traceback
import types
from typing import Any

from stonegame_mend import SOURCE, mended
from stonegame_run import prepare

# What LeetCode imports for a solution: each by name, and all that is in it.
MODULES = """string re datetime collections heapq bisect copy math random statistics itertools
functools operator io sys json typing""".split()


def supplied_names() -> dict[str, Any]:
    names: dict[str, Any] = {"xrange": range}
    for module in map(importlib.import_module, MODULES):
        public = [name for name in dir(module) if not name.startswith("_")]
        for name in getattr(module, "__all__", public):
            if not hasattr(builtins, name):
                names[name] = getattr(module, name)

    for name in MODULES:
        names[name] = importlib.import_module(name)
    setattr(sys, "maxint", sys.maxsize)
    return names


class Absent:
    """Stands for what a missing module would give. While the file loads, it can be a decorator or
    a base class that does nothing; a solution that really uses it gets the import's error."""

    is_loading = True

    def __init__(self, error: Exception) -> None:
        self.error = error

    def __getattr__(self, name: object) -> Absent:
        if not Absent.is_loading:
            raise self.error
        return self

    def __getitem__(self, key: object) -> Absent:
        return self.__getattr__(key)

    def __call__(self, *given: object, **named: object) -> object:
        self.__getattr__("__call__")
        return given[0] if len(given) == 1 and callable(given[0]) else self

    def __mro_entries__(self, bases: object) -> tuple[()]:
        return ()


def stand_in(statement: ast.Import | ast.ImportFrom, error: Exception) -> dict[str, Any]:
    """A memo that did nothing would make a right solution slow."""
    found: dict[str, Any] = {}
    for alias in statement.names:
        name = (alias.asname or alias.name).split(".")[0]
        is_memo = name.startswith("memo")
        found[name] = sys.modules["functools"].lru_cache(None) if is_memo else Absent(error)
    return found


def describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == SOURCE]
    place = f" (line {lines[-1]})" if lines else ""
    return f"{type(error).__name__}: {error}{place}".replace("\n", " ")


def load(tree: ast.Module, extra: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """Runs the file a statement at a time, so that test code in it can fail harmlessly."""
    module = types.ModuleType("stonegame_solution")
    sys.modules[module.__name__] = module
    sys.path[0] = os.devnull  # its "import solution" means another file
    Absent.is_loading = True
    names = vars(module)
    names.update(supplied_names(), **extra)

    faults = []
    for statement in tree.body:
        if isinstance(statement, (ast.Expr, ast.Assert)):
            continue
        try:
            exec(compile(ast.Module([statement], []), SOURCE, "exec"), names)
        except (Exception, SystemExit) as error:
            if isinstance(statement, (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef)):
                faults.append(describe(error))
            if isinstance(statement, (ast.Import, ast.ImportFrom)):
                names.update({**stand_in(statement, ModuleNotFoundError(error)), **names})

    Absent.is_loading = False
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


def arguments_for(row: list[int], order: str) -> list[object]:
    given = {"r": row, "n": len(row), "0": 0, "l": len(row) - 1}
    return [given[letter] for letter in order]


def serve(owner: str, name: str, order: str) -> None:
    answers = os.fdopen(4, "w", buffering=1, encoding="utf-8", errors="replace")
    faults: list[str] = []
    try:
        names, faults = load(ast.parse(mended(), SOURCE), {})
        solution = find_class(names, owner, name)
    except Exception as error:
        print("!", faults[-1] if faults else describe(error), file=answers)
        return

    sys.setrecursionlimit(max(sys.getrecursionlimit(), 550_000))
    print("= ready", file=answers)
    for line in os.fdopen(3):
        row = [int(word) for word in line.split()[1:]]
        arguments = arguments_for(row, order)
        try:
            reply = "= " + str(getattr(solution(), name)(*arguments))[:200].replace("\n", " ")
        except (Exception, SystemExit) as error:
            follows = isinstance(error, NameError) or Absent.__name__ in str(error)
            cause = f", after {faults[0]}" if faults and follows else ""
            reply = "! " + describe(error) + cause
        sys.stdout.flush()
        answers.write(reply + "\n")


if __name__ == "__main__":
    prepare()
    if "STONEGAME_PRINTS" in os.environ:
        sys.stdout = open(1, "w", buffering=1, encoding="utf-8", errors="replace")
    serve(*sys.argv[1:])
