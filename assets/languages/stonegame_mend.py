"""Makes Python 2 run as Python 3, and drops imports that are neither installed nor used.

Lines keep their numbers. As a script it mends the solution in place, and fails on bad syntax.
"""

from __future__ import annotations

import ast
import importlib.util
import re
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


def is_needless(statement: ast.Import | ast.ImportFrom, used: set[str]) -> bool:
    if any((alias.asname or alias.name).split(".")[0] in used for alias in statement.names):
        return False
    if isinstance(statement, ast.ImportFrom):
        modules = [statement.module or "solution_folder"]
    else:
        modules = [alias.name for alias in statement.names]
    return any(importlib.util.find_spec(name.split(".")[0]) is None for name in modules)


def without_needless_imports(text: str) -> str:
    """Templates import much that only the judge has."""
    tree = ast.parse(text, SOURCE)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    lines = text.split("\n")
    for statement in tree.body:
        if isinstance(statement, (ast.Import, ast.ImportFrom)) and is_needless(statement, used):
            for index in range(statement.lineno - 1, statement.end_lineno or 0):
                lines[index] = lines[index] if ";" in lines[index] else ""
    return "\n".join(lines)


def mended() -> str:
    with open(SOURCE, encoding="utf-8") as file:
        return as_python_3(file.read())


if __name__ == "__main__":
    program = without_needless_imports(mended())
    compile(program, SOURCE, "exec")
    with open(SOURCE, "w", encoding="utf-8") as output:
        output.write(program)
