"""Makes Python 2 run as Python 3, and drops imports that are neither installed nor used.

Lines keep their numbers. As a script it mends the solution in place, and fails on bad syntax.
"""

from __future__ import annotations

import ast
import importlib.util
import re
import sys
import textwrap

SOURCE = "solution.py"

SIGNS_OF_2 = r"\b(xrange|raw_input)\(|\.(has_key|iteritems)\(|sys\.maxint"
SIGNS_OF_BOTH = r"__future__|\b(xrange|raw_input) *="

# Every division in these problems is of whole numbers, unless a float is written.
FROM_2 = [
    (r"(?m)((?:^|:)[ \t]*)print[ \t]+(?![=>])((?:\"[^\"\n]*\"|'[^'\n]*'|[^#\n])+)", r"\1print(\2)"),
    (r"(except [\w.]+), *(\w+):", r"\1 as \2:"),
    (r"(?<![/.])(?<!\.0)(?<!\.0 )/(?![/=]| *\d+\.)", "//"),
    (r"\bxrange\b", "range"),
    (r"(?<![\w.])input\(\)(?!\.)", "eval(input())"),
    (r"\braw_input\b", "input"),
    (r"(?<![\w.])map\(", "(lambda *given: list(map(*given)))("),
    (r"\blong\b", "int"),
    (r"\.has_key\(", ".__contains__("),
    (r"\.iter(items|keys|values)\(", r".\1("),
    (r"sys\.maxint", "sys.maxsize"),
]


def from_python_2(text: str) -> str:
    open("stonegame-python-2", "w", encoding="utf-8").close()  # so that the report can say so
    for old, new in FROM_2:
        text = re.sub(old, new, text)
    return textwrap.dedent(text.expandtabs())


def as_python_3(text: str) -> str:
    """The error of a file that is neither is the one that Python 3 gives."""
    try:
        ast.parse(textwrap.dedent(text), SOURCE)
    except SyntaxError as error:
        try:
            ast.parse(from_python_2(text), SOURCE)
        except SyntaxError:
            raise error from None
        return from_python_2(text)

    is_2 = re.search(SIGNS_OF_2, re.sub("#.*", "", text)) and not re.search(SIGNS_OF_BOTH, text)
    return from_python_2(text) if is_2 else textwrap.dedent(text)


def is_needless(module: str, aliases: list[ast.alias], used: set[str]) -> bool:
    is_used = any((alias.asname or alias.name).split(".")[0] in used for alias in aliases)
    return not is_used and importlib.util.find_spec(module.split(".")[0]) is None


def needed_part(statement: ast.stmt, used: set[str]) -> str | None:
    """None if the statement is to stay as it is."""
    if isinstance(statement, ast.ImportFrom):
        return "" if is_needless(statement.module or "_beside", statement.names, used) else None
    if not isinstance(statement, ast.Import):
        return None

    kept = [alias for alias in statement.names if not is_needless(alias.name, [alias], used)]
    names = [f"{alias.name} as {alias.asname}" if alias.asname else alias.name for alias in kept]
    return "; ".join("import " + name for name in names)


def without_needless_imports(text: str) -> str:
    """Templates import much that only the judge has."""
    tree = ast.parse(text, SOURCE)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    lines = text.split("\n")
    for statement in tree.body:
        first, end = statement.lineno - 1, statement.end_lineno or statement.lineno
        part = needed_part(statement, used)
        shares_line = any(";" in line for line in lines[first:end])
        if part is not None and not shares_line:
            lines[first:end] = [part] + [""] * (end - first - 1)
    return "\n".join(lines)


def mended() -> str:
    with open(SOURCE, encoding="utf-8") as file:
        return as_python_3(file.read())


if __name__ == "__main__":
    program = without_needless_imports(mended())
    compile(program, SOURCE, "exec")
    with open(SOURCE, "w", encoding="utf-8") as output:
        output.write(program)
    print("\n" + sys.executable, end="")  # for "interpreter" in python.txt
