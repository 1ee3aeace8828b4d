"""Finds the first wrong cell in a solution's own table. src/check/trace.c has the protocol.

The solution is run on the failing row and on two fixed rows, with every subscript and every return
recorded. A table could be indexed in several ways and hold one of three things. Each such reading
is tried on the fixed rows, and a cell is named only if exactly one reading fits.
"""

from __future__ import annotations

import ast
import collections
import io
import os
import sys
import types
from dataclasses import dataclass, field
from typing import Any, Callable, Iterator, Optional, Tuple, Union

import harness
from stonegame_mend import SOURCE, mended, without_needless_imports
from stonegame_run import prepare

Key = Tuple[int, int]
Value = Union[int, Key]
Indexing = Callable[[int, int], Key]

FIXED_ROWS = 2

# From a table's two indexes to the first and last pile.
INDEXINGS: list[Indexing] = [
    lambda i, j: (i, j),
    lambda j, i: (i, j),
    lambda i, j: (i - 1, j - 1),
    lambda i, end: (i, end - 1),
    lambda i, length: (i, i + length - 1),
    lambda length, i: (i, i + length - 1),
    lambda i, length: (i - 1, i + length - 2),
    lambda length, i: (i - 1, i + length - 2),
    lambda i, gap: (i, i + gap),
    lambda gap, i: (i, i + gap),
]


# Recording a run.


@dataclass
class Write:
    time: int
    line: int
    before: Optional[Value]  # what the cell held until it was first written


@dataclass
class Table:
    name: str
    label: str  # a cell as its author would write it, with {} for each index
    cells: dict[Key, Value] = field(default_factory=dict)
    writes: dict[Key, Write] = field(default_factory=dict)
    reads: list[tuple[int, Key]] = field(default_factory=list)
    names: set[str] = field(default_factory=set)  # with that of the function that fills it
    has_blanks: bool = False  # its cells exist before they are written
    shares_rows: bool = False  # as after [[0] * n] * n; then no cell is its own
    recalled: set[Key] = field(default_factory=set)  # perhaps from a memo that is not understood


def as_value(thing: object) -> Optional[Value]:
    if type(thing) is int:
        return thing
    if isinstance(thing, (tuple, list)) and [type(part) for part in thing] == [int, int]:
        return (thing[0], thing[1])
    return None


class Recorder:
    """Holds on to every object that is subscripted, so that no id is used twice."""

    def __init__(self) -> None:
        self.named: dict[int, tuple[str, Any]] = {}
        self.accesses: list[tuple[Any, Any, int, bool, Optional[Value]]] = []
        self.functions: dict[str, Table] = {}
        self.unusable: set[str] = set()
        self.calls: list[tuple[str, list[int]]] = []
        self.recurses = False
        self.last_event = ""
        self.has_written = False

    def watch(self, thing: Any, name: str, line: int) -> Watched:
        if name:
            self.named.setdefault(id(thing), (name, thing))
        return Watched(self, thing, line)

    def has_written_to(self, thing: Any) -> bool:
        return any(holder is thing and is_write for holder, _, _, is_write, _ in self.accesses)

    def on_call(self, frame: types.FrameType, event: str, result: Any) -> None:
        code = frame.f_code
        if code.co_filename != SOURCE or code.co_name.startswith("<"):
            return
        if event == "call":
            given = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
            self.recurses |= any(name == code.co_name for name, _ in self.calls)
            self.calls.append((code.co_name, [one for one in given if isinstance(one, int)]))
        elif event == "return":
            name, indexes = self.calls.pop()
            self.on_return(name, indexes, as_value(result), frame.f_lineno)
        if event in ("call", "return"):
            self.last_event = event

    def on_return(self, name: str, indexes: list[int], value: Optional[Value], line: int) -> None:
        if len(indexes) != 2 or value is None:
            self.unusable.add(name)
            return
        key = (indexes[0], indexes[1])
        table = self.functions.setdefault(name, Table(name, name + "({}, {})", names={name}))
        if key not in table.writes and self.has_written and self.last_event == "call":
            table.recalled.add(key)
        table.writes.setdefault(key, Write(len(self.accesses), line, None))
        if table.cells.setdefault(key, value) != value:
            self.unusable.add(name)


class Watched:
    """Stands between a subscript and its object."""

    def __init__(self, recorder: Recorder, thing: Any, line: int) -> None:
        self.recorder, self.thing, self.line = recorder, thing, line

    def __getitem__(self, key: Any) -> Any:
        self.recorder.accesses.append((self.thing, key, self.line, False, None))
        return self.thing[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        is_plain = isinstance(self.thing, list) and isinstance(key, int)
        before = as_value(self.thing[key]) if is_plain else None
        self.recorder.accesses.append((self.thing, key, self.line, True, before))
        self.recorder.has_written = True
        self.thing[key] = value

    def __delitem__(self, key: Any) -> None:
        del self.thing[key]


def name_of(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


class Watcher(ast.NodeTransformer):
    """Rewrites a[b] as watch(a)[b], and notes what is compared with 0 as a margin would be."""

    def __init__(self) -> None:
        self.compared_with_zero: set[str] = set()

    def visit_Return(self, node: ast.Return) -> ast.AST:
        test = node.value
        if isinstance(test, ast.Compare) and getattr(test.comparators[0], "value", None) == 0:
            left = test.left
            while isinstance(left, (ast.Subscript, ast.Call)):
                left = left.value if isinstance(left, ast.Subscript) else left.func
            if left is not test.left:
                self.compared_with_zero.add(name_of(left))
        return self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        facts: list[ast.expr] = [ast.Constant(name_of(node.value)), ast.Constant(node.lineno)]
        self.generic_visit(node)
        call = ast.Call(ast.Name("stonegame_watch", ast.Load()), [node.value, *facts], [])
        node.value = ast.copy_location(call, node)
        return node


def items_of(thing: Any) -> list[tuple[Any, Any]]:
    if isinstance(thing, dict):
        return list(thing.items())
    return list(enumerate(thing)) if isinstance(thing, list) else []


def stored_table(name: str, thing: Any, recorder: Recorder) -> Table:
    """Its cells are empty unless it is a list of lists, or a dictionary keyed by pairs."""
    table = Table(name, name + "[{}][{}]", names={name}, has_blanks=type(thing) is not dict)
    paths: dict[int, tuple[int, ...]] = {id(thing): ()}
    for outer, item in items_of(thing):
        pair = as_value(outer)
        found = {(outer, inner): cell for inner, cell in items_of(item) if type(inner) is int}
        if isinstance(pair, tuple):
            table.label, found = name + "[{}, {}]", {pair: item}
        elif type(outer) is not int:
            return Table(name, "")
        elif found and id(item) in paths:
            return Table(name, "", shares_rows=recorder.has_written_to(item))
        else:
            paths[id(item)] = (outer,)
        for key, cell in found.items():
            value = as_value(cell)
            if value is not None:
                table.cells[key] = value
            if isinstance(cell, list):
                paths[id(cell)] = key

    for time, (holder, index, line, is_write, before) in enumerate(recorder.accesses):
        step = as_value(index)
        if id(holder) not in paths or step is None:
            continue
        if isinstance(step, int):
            step += len(holder) if step < 0 and isinstance(holder, list) else 0
        path = paths[id(holder)] + (step if isinstance(step, tuple) else (step,))
        if len(path) >= 2:
            key = (path[0], path[1])
            if is_write:
                earlier = table.writes.get(key)
                table.writes[key] = Write(time, line, earlier.before if earlier else before)
            else:
                table.reads.append((time, key))
    return table


def tables_of(recorder: Recorder) -> list[Table]:
    """A function that stores its results counts as one table with its memo."""
    stored = [stored_table(name, thing, recorder) for name, thing in recorder.named.values()]
    shared = [table for table in stored if table.shares_rows]
    if shared:
        return shared

    tables = [table for table in stored if table.cells and table.writes]
    for table in tables:
        if recorder.recurses:  # then a cell that is not written only says "not known yet"
            table.cells = {key: table.cells[key] for key in table.writes if key in table.cells}

    for function in recorder.functions.values():
        if function.name in recorder.unusable or not recorder.recurses:
            continue
        for memo in tables:
            if memo.cells.items() <= function.cells.items():
                memo.cells, memo.writes = function.cells, {**function.writes, **memo.writes}
                memo.names.add(function.name)
                break
        else:
            tables.append(function)
    return tables


@dataclass
class Run:
    row: list[int]
    tables: list[Table]
    answer: str
    compared_with_zero: set[str]


def run(row: list[int], words: list[str], given_input: str) -> Run:
    """`words` name a function. Without them it is a program, which reads `given_input`."""
    recorder, watcher = Recorder(), Watcher()
    text = mended() if words else without_needless_imports(mended())
    tree = ast.fix_missing_locations(watcher.visit(ast.parse(text, SOURCE)))
    printed = sys.stdout = io.TextIOWrapper(io.BytesIO())
    result = None
    try:
        if words:
            names, _ = harness.load(tree, {"stonegame_watch": recorder.watch})
            function = getattr(harness.find_class(names, *words[:2])(), words[1])
            sys.setprofile(recorder.on_call)
            result = function(*harness.arguments_for(row[:], words[2]))
        else:
            sys.stdin = io.TextIOWrapper(io.BytesIO(given_input.encode()))
            sys.setprofile(recorder.on_call)
            names = {"__name__": "__main__", "stonegame_watch": recorder.watch}
            exec(compile(tree, SOURCE, "exec"), names)
    except SystemExit:
        pass
    except Exception:
        return Run(row, [], "", set())
    finally:
        sys.setprofile(None)

    if not words:
        printed.seek(0)
        result = (printed.read().split() or [""])[-1]
    return Run(row, tables_of(recorder), str(result), watcher.compared_with_zero)


# Reading a table.


def right_value(piles: list[int], holds: str) -> Value:
    margins = piles[:]
    for gap in range(1, len(piles)):
        margins = [
            max(piles[i] - margins[i + 1], piles[i + gap] - margins[i])
            for i in range(len(piles) - gap)
        ]
    first = (sum(piles) + margins[0]) // 2
    if holds == "pairs":
        return (first, sum(piles) - first)
    return margins[0] if holds == "margin" else first


class Reading:
    """One run's table, under one indexing. `keys` has the table's key for each interval in use."""

    def __init__(self, run: Run, table: Table, indexing: Indexing, holds: str) -> None:
        self.run, self.table, self.holds = run, table, holds
        count = len(run.row)
        used = {*table.writes, *(key for _, key in table.reads)} & set(table.cells)
        self.keys = {indexing(*key): key for key in used}
        self.keys = {(i, j): key for (i, j), key in self.keys.items() if 0 <= i <= j < count}
        strays = [key for key in table.writes if key not in self.keys.values()]
        self.fits_shape = (0, count - 1) in self.keys and not any(
            table.cells.get(key) not in (0, (0, 0)) for key in strays
        )

    def value(self, span: Key) -> Value:
        return self.table.cells[self.keys[span]]

    def expected(self, span: Key) -> Value:
        return right_value(self.run.row[span[0] : span[1] + 1], self.holds)

    def is_right(self, span: Key) -> bool:
        return self.value(span) == self.expected(span)

    def of_length(self, length: int) -> list[Key]:
        return [(i, j) for i, j in self.keys if j - i + 1 == length]

    def value_when(self, span: Key, time: int) -> Optional[Value]:
        write = self.table.writes.get(self.keys[span])
        return write.before if write and write.time > time else self.value(span)

    def follows_recurrence(self, span: Key) -> bool:
        """Whether it is the margin's formula on whatever its two sources held at the time."""
        i, j = span
        write = self.table.writes.get(self.keys[span])
        if self.holds != "margin" or not write or not {(i + 1, j), (i, j - 1)} <= set(self.keys):
            return False
        below, left = (self.value_when(rest, write.time) for rest in ((i + 1, j), (i, j - 1)))
        if not isinstance(below, int) or not isinstance(left, int):
            return False
        return self.value(span) == max(self.run.row[i] - below, self.run.row[j] - left)

    def is_for_the_other_player(self) -> bool:
        row = self.run.row
        return all(self.value((i, j)) == -abs(row[i] - row[j]) for i, j in self.of_length(2))

    def lines_for_two_piles(self) -> frozenset[int]:
        writes = (self.table.writes.get(self.keys[span]) for span in self.of_length(2))
        return frozenset(write.line for write in writes if write)

    def is_the_answer(self, meaning: str) -> bool:
        if self.holds == "margin" and self.table.names & self.run.compared_with_zero:
            return True
        corner = self.value((0, len(self.run.row) - 1))
        return self.holds == meaning and str(corner) == self.run.answer

    def unready_source(self, span: Key) -> Optional[Key]:
        """A shorter interval that was read for this cell, and written only afterwards."""
        writes = self.table.writes
        own = writes[self.keys[span]].time
        start = max((write.time for write in writes.values() if write.time < own), default=-1)
        read = {key for time, key in self.table.reads if start < time < own}
        for (i, j), key in sorted(self.keys.items()):
            is_within = span[0] <= i and j <= span[1]
            if is_within and key in read and key in writes and writes[key].time > own:
                return key
        return None


def is_certain(readings: list[Reading], meaning: str) -> bool:
    """Whether the fixed rows show that the table is meant to be read in this way."""
    if not readings or not all(reading.fits_shape for reading in readings):
        return False
    singles = [(one, span) for one in readings for span in one.of_length(1)]
    doubles = [(one, span) for one in readings for span in one.of_length(2)]
    singles_are_right = all(one.is_right(span) for one, span in singles)
    singles_are_alike = len({one.value(span) for one, span in singles}) == 1
    if not singles_are_right and not singles_are_alike:
        return False

    if doubles and all(one.is_right(span) or one.follows_recurrence(span) for one, span in doubles):
        return True
    if len(readings) < FIXED_ROWS or not singles:
        return False
    if len({reading.lines_for_two_piles() for reading in readings}) > 1:
        return False  # each player has a formula, so it is not for whoever moves
    if readings[0].holds == "pairs":
        return singles_are_right
    if len({reading.is_for_the_other_player() for reading in readings}) > 1:
        return False  # it holds one fixed player's lead
    return all(reading.is_the_answer(meaning) for reading in readings)


def holds_sums(run: Run, table: Table) -> bool:
    sums = {sum(run.row[i:end]) for end in range(len(run.row) + 1) for i in range(end + 1)}
    return set(table.cells.values()) <= sums and sum(run.row) in table.cells.values()


def certain_readings(failing: Run, fixed: list[Run], meaning: str) -> Iterator[Reading]:
    for table in failing.tables:
        same = [(one, other) for one in fixed for other in one.tables if other.name == table.name]

        # A cell may be wrong only because of a second table, as when each player has one.
        others = [(one, other) for one in fixed for other in one.tables if other.name != table.name]
        if not all(holds_sums(one, other) for one, other in others):
            continue
        for indexing in INDEXINGS:
            for holds in ("margin", "first", "pairs"):
                if is_certain([Reading(*pair, indexing, holds) for pair in same], meaning):
                    yield Reading(failing, table, indexing, holds)


# Reporting.


def spell(value: Optional[Value]) -> str:
    return "." if value is None else str(value).strip("()").replace(" ", "")


def describe_cell(reading: Reading, span: Key) -> list[object]:
    table, key = reading.table, reading.keys[span]
    write = table.writes.get(key)
    source = reading.unready_source(span) if write else None
    blanks = collections.Counter(write.before for write in table.writes.values())
    is_blank = table.has_blanks and (reading.value(span) in blanks or None in blanks)

    cause = "too-early" if source else "value" if write or not is_blank else "never-written"
    needs = table.label.format(*source) if source else ""
    return [cause, *span, write.line if write else 0, table.label.format(*key), needs]


def report(failing: Run, fixed: list[Run], meaning: str) -> list[object]:
    if failing.tables and failing.tables[0].shares_rows:
        return [failing.tables[0].name, "shared-rows"]

    readings = list(certain_readings(failing, fixed, meaning))
    if len(readings) == 1 and readings[0].fits_shape:
        reading, count = readings[0], len(failing.row)
        spans = [(i, j) for i in range(count) for j in range(count)]
        cells = [spell(reading.value(span) if span in reading.keys else None) for span in spans]
        found: list[object] = [reading.table.name, reading.holds, count, " ".join(cells)]
        wrong = [(j - i, i, j) for i, j in reading.keys if not reading.is_right((i, j))]
        if not wrong:
            return found
        gap, i, j = min(wrong)
        if gap == 0 or reading.keys[i, j] not in reading.table.recalled:
            return found + describe_cell(reading, (i, j))

    size = len(failing.row) + 1
    for table in failing.tables[:1]:
        cells = [spell(table.cells.get((a, b))) for a in range(size) for b in range(size)]
        return [table.name, "", size, " ".join(cells)]
    return []


def main(meaning: str, *words: str) -> None:
    prepare()
    rows = [[int(pile) for pile in row.split()] for row in os.fdopen(3).readline().split(",")]
    runs = []
    for index, row in enumerate(rows):
        given = ""
        if not words:
            os.replace(f"stonegame-input-{index}", "stonegame-input")
            with open("stonegame-input", encoding="utf-8") as file:
                given = file.read()
        runs.append(run(row, list(words), given))

    fields = report(runs[0], runs[1:], meaning)
    os.write(4, ("= " + "\t".join(map(str, fields)) + "\n").encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
