"""Makes this Python behave as a judge's does. As a script, it then runs the solution."""

import os
import sys


def prepare() -> None:
    # The solution's own modules come last, so that a classmate's random.py hides nothing.
    sys.path.append(os.environ.get("STONEGAME_FOLDER", "."))

    # From 3.12 on, recursion through the functools that is written in C has a low limit of its own.
    if sys.version_info >= (3, 12):
        sys.modules.pop("functools", None)
        vars(sys)["modules"]["_functools"] = None  # so that importing it fails
        try:
            __import__("functools")
        finally:
            del sys.modules["_functools"]


if __name__ == "__main__":
    prepare()
    with open("solution.py", encoding="utf-8") as file:
        program = compile(file.read(), "solution.py", "exec")
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = sys.argv[0] = "solution.py"
    exec(program, vars(main))
