"""Rows as plain data on a SQLite connection.

The file itself says what columns a table has, as `tables.py` declared them when it was made. So opening a campaign and
playing need no SQLModel, which takes longer to load than the whole window.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import Any, NamedTuple

from pydantic_core import from_json

from models.storage.codec import Data

Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]

_MOST_SHARED, _ROWS_AT_ONCE = 500, 100
_FLAGS = {0: False, 1: True, None: None}
to_text = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class _Parsed(dict[Any, object]):
    """By its stored text. Most of a table's JSON repeats, so rows share it, and nobody may change it."""

    def __missing__(self, stored: Any) -> object:
        if isinstance(stored, int | float):  # SQLite turns JSON that is a bare number into one
            return stored
        parsed = from_json(stored)
        if len(self) < _MOST_SHARED:
            self[stored] = parsed
        return parsed


class Shape(NamedTuple):
    types: dict[str, str]  # of each column
    key: tuple[str, ...]
    references: dict[str, str]  # the table that a column refers to


def quoted(name: str) -> str:
    """The journal names tables and columns, and nothing in a file is trusted."""
    return "`" + name.replace("`", "``") + "`"


class Connection(sqlite3.Connection):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.written: list[Statement] | None = None  # if a list, it gathers the writes
        self.shapes: dict[str, Shape] = {}

    def shape(self, table: str) -> Shape:
        if table not in self.shapes:
            columns = self.execute("SELECT name, type, pk FROM pragma_table_info(?)", (table,)).fetchall()
            self.shapes[table] = Shape(
                {name: kind for name, kind, _ in columns},
                tuple(name for name, _, place in sorted(columns, key=lambda it: it[2]) if place),
                dict(self.execute("SELECT `from`, `table` FROM pragma_foreign_key_list(?)", (table,))),
            )
        return self.shapes[table]

    def column(self, query: str, parameters: Parameters = ()) -> list[Any]:
        return [row[0] for row in self.execute(query, parameters)]

    def scalar(self, query: str, parameters: Parameters = ()) -> Any:
        return next(iter(self.column(query, parameters)), None)

    def select(self, table: str, clauses: str = "", parameters: Parameters = (), also: str = "") -> Iterator[Data]:
        """`also` is an expression to select besides the columns."""
        types = self.shape(table).types
        cursor = self.execute(f"SELECT *{also and ', '}{also} FROM {quoted(table)} {clauses}", parameters)
        names = [it[0] for it in cursor.description]
        known: dict[str, Callable[[Any], object]] = {
            "JSON": _Parsed({None: None}).__getitem__,
            "BOOLEAN": _FLAGS.__getitem__,
        }
        readers = [known.get(types.get(name, "")) for name in names]
        # A column at a time, so that no loop of Python's goes over each value.
        while batch := cursor.fetchmany(_ROWS_AT_ONCE):
            columns = zip(readers, zip(*batch, strict=True), strict=True)
            rows = zip(*(map(read, column) if read else column for read, column in columns), strict=True)
            yield from map(dict, map(zip, repeat(names), rows))

    def write(self, statement: str, parameters: Parameters = ()) -> None:
        self.execute(statement, parameters)
        if self.written is not None:
            self.written.append((statement, parameters))

    def insert(self, table: str, row: Data, *, or_ignore: bool = False) -> None:
        into = f"{'OR IGNORE ' * or_ignore}INTO {quoted(table)} ({', '.join(map(quoted, row))})"
        self.write(f"INSERT {into} VALUES ({', '.join('?' * len(row))})", self._stored(table, row))

    def update(self, table: str, key: Data, columns: Data) -> None:
        statement = f"UPDATE {quoted(table)} SET {_equal(columns, ', ')} WHERE {_equal(self.shape(table).key, ' AND ')}"
        self.write(statement, [*self._stored(table, columns), *self._key(table, key)])

    def delete(self, table: str, key: Data) -> None:
        self.write(f"DELETE FROM {quoted(table)} WHERE {_equal(self.shape(table).key, ' AND ')}", self._key(table, key))

    def _key(self, table: str, key: Data) -> list[object]:
        return [key[it] for it in self.shape(table).key]

    def _stored(self, table: str, row: Data) -> list[object]:
        types = self.shape(table).types
        return [to_text(value) if types.get(name) == "JSON" else value for name, value in row.items()]


def _equal(columns: Iterable[str], between: str) -> str:
    return between.join(f"{quoted(it)} = ?" for it in columns)
