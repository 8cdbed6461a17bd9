"""Checksums of all that a file stores. A check that fails raises ValueError.

Each row has a CRC of all its columns, and the table `checksum` keeps sums of these: one for the schema, one for each
table of the campaign value, and one for each block of a table that only grows. Triggers add and subtract as rows
change, so a write costs what it changes, and never makes a damaged row pass for sound. The columns are taken from the
file itself, so a new one needs nothing here.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any
from zlib import crc32

from models.storage.blobs import blob_hash
from models.storage.codec import Data
from models.storage.connection import Connection

# The tables that only grow, each with the column by which its rows are looked up.
_GROWING = {"log": "encounter", "journal": "undone", "revision": None}
_BLOCK_BITS = 4
_LOWEST, _HIGHEST = -(2**62), 2**62
_NEVER_REAL = ("VARCHAR", "INTEGER", "BOOLEAN")
_SCHEMA = "sqlite_master"
_NOT_SQLITES_OWN = "tbl_name NOT LIKE 'sqlite%'"


@dataclass(frozen=True, slots=True)
class _Summed:
    """The SQL that sums one table. `row` is how a trigger names its row."""

    name: str
    columns: tuple[str, ...] = ()
    fractional: frozenset[str] = frozenset()  # those that may hold a real, which SQLite would print rounded

    @property
    def in_part(self) -> str:
        return f"{_GROWING[self.name] or 'NULL'} IS :part"

    def crc(self, row: str = "") -> str:
        return f"1 + crc32(CAST({self.text(row)} AS BLOB))"

    def text(self, row: str = "") -> str:
        def printed(column: str) -> str:
            it = f'{row}"{column}"'
            return f"iif(typeof({it}) = 'real', exactly({it}), {it})" if column in self.fractional else it

        # `||` takes twice as long. `%s` ends a text at a NUL, which no file that is read in may hold.
        typed = ", ".join(f'typeof({row}"{it}"), {printed(it)}' for it in self.columns)
        return f"printf('{'%s%s' * len(self.columns)}', {typed})"

    def place(self, row: str = "") -> str:
        """The key of its row in `checksum`."""
        column = _GROWING.get(self.name)
        part = f"quote({row}{column})" if column else "''"
        block = f"{row}id >> {_BLOCK_BITS}" if self.name in _GROWING else "0"
        return f"'{self.name}', {part}, {block}"

    @property
    def sums(self) -> str:
        only = f"WHERE {_NOT_SQLITES_OWN}" if self.name == _SCHEMA else ""
        summed = f'SELECT {self.place()}, sum({self.crc()}) AS total FROM "{self.name}" NOT INDEXED {only}'
        # Grouping sorts whole rows, which takes longer than summing them.
        return f"{summed} GROUP BY 2, 3" if self.name in _GROWING else f"SELECT * FROM ({summed}) WHERE total"

    @property
    def whole(self) -> str:
        """Two values that call no Python: SQLite's verdict, and the rows' texts, parted by a byte that UTF-8 lacks."""
        verdict = f"SELECT group_concat(integrity_check) FROM pragma_integrity_check('{self.name}')"
        texts = f"""SELECT CAST(group_concat({self.text()}, x'ff') AS BLOB) FROM "{self.name}" NOT INDEXED"""
        return f"({verdict}), ({texts})"

    def triggers(self) -> Iterator[str]:
        add, subtract = (
            f"INSERT INTO checksum VALUES ({self.place(row)}, {sign}({self.crc(row)})) "
            "ON CONFLICT (name, part, block) DO UPDATE SET total = total + excluded.total;"
            for row, sign in (("new.", "+"), ("old.", "-"))
        )
        for change, body in (("INSERT", add), ("UPDATE", subtract + add), ("DELETE", subtract)):
            yield f'CREATE TEMP TRIGGER "{change} {self.name}" AFTER {change} ON main."{self.name}" BEGIN {body} END'


_THE_SCHEMA = _Summed(_SCHEMA, ("type", "name", "tbl_name", "sql"))  # not its pages, which a VACUUM moves


def _table(connection: Connection, name: str) -> _Summed:
    types = connection.shape(name).types
    columns = tuple(it for it in sorted(types) if (name, it) != ("blob", "data"))  # its key is its hash
    return _Summed(name, columns, frozenset(it for it in columns if types[it] not in _NEVER_REAL))


def _tables(connection: Connection) -> list[_Summed]:
    query = f"SELECT name FROM {_SCHEMA} WHERE type = 'table' AND name != 'checksum' AND {_NOT_SQLITES_OWN}"
    return [_table(connection, name) for name in connection.column(query)]


def sum_anew(connection: Connection) -> None:
    """Take all that is there for sound. Only for a file that has just been made or upgraded."""
    connection.execute("DELETE FROM checksum")
    for table in (_THE_SCHEMA, *_tables(connection)):
        connection.execute(f"INSERT INTO checksum {table.sums}")


def keep_summed(connection: Connection) -> None:
    """Call it in every transaction that writes. The triggers belong to the connection, and are not in the file."""
    if not connection.execute("SELECT 1 FROM sqlite_temp_master LIMIT 1").fetchall():
        for table in _tables(connection):
            for trigger in table.triggers():
                connection.execute(trigger)


def check_present(connection: Connection, meanwhile: Callable[[], object] = lambda: None) -> None:
    """The schema, and the campaign value's tables with their indexes. The rest is checked as it is read.

    SQLite's part is one statement in a thread, so with 300 fights it still ends before the work done `meanwhile`.
    """
    _check_sums(connection, _THE_SCHEMA)
    if connection.scalar(f"SELECT count(*) - count(DISTINCT rootpage) FROM {_SCHEMA}"):
        raise ValueError("checksum: schema")
    tables = [it for it in _tables(connection) if it.name not in (*_GROWING, "blob")]
    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(lambda: connection.execute(f"SELECT {', '.join(it.whole for it in tables)}").fetchone())
        meanwhile()
    for table, verdict, joined in zip(tables, asking.result()[::2], asking.result()[1::2], strict=True):
        _check_verdict(verdict)
        texts = joined.split(b"\xff") if joined else ()
        _check_sums(connection, table, [(table.name, "", 0, len(texts) + sum(map(crc32, texts)))] if texts else [])


def check_table(connection: Connection, name: str) -> None:
    check_structure(connection, f'("{name}")')
    _check_sums(connection, _table(connection, name))


def check_all(connection: Connection) -> None:
    check_structure(connection)
    _check_sums(connection, _THE_SCHEMA)
    for table in _tables(connection):
        _check_sums(connection, table)
    for key, data in connection.execute("SELECT hash, data FROM blob"):
        checked_blob(key, data)


def check_structure(connection: Connection, only: str = "") -> None:
    """SQLite's own check, of its pages and that each index agrees with its table."""
    _check_verdict(connection.scalar(f"PRAGMA integrity_check{only}"))


def _check_verdict(verdict: object) -> None:
    if verdict != "ok":
        raise ValueError(" ".join(str(verdict).split())[:200])


def _check_sums(connection: Connection, table: _Summed, sums: Iterable[object] | None = None) -> None:
    stored = connection.execute("SELECT * FROM checksum WHERE name = ? AND total IS NOT 0", (table.name,))
    if set(stored) != set(connection.execute(table.sums) if sums is None else sums):
        raise ValueError(f"checksum: {'schema' if table is _THE_SCHEMA else table.name}")


def checked_blob(key: str, data: object) -> bytes:
    if not isinstance(data, bytes) or blob_hash(data) != key:
        raise ValueError("checksum: blob")
    return data


def checked_rows(
    connection: Connection, table: str, part: Any = None, *, first: int | None = None, last: int | None = None
) -> list[Data]:
    """Of a table that only grows: the rows of one part, in order, in whole blocks that take in these ids."""
    low = (_LOWEST if first is None else first) >> _BLOCK_BITS
    high = (_HIGHEST if last is None else last) >> _BLOCK_BITS
    bounds = {"part": part, "first": low << _BLOCK_BITS, "last": ((high + 1) << _BLOCK_BITS) - 1}
    summed = _table(connection, table)
    between = f"WHERE {summed.in_part} AND id BETWEEN :first AND :last ORDER BY id"
    rows = list(connection.select(table, between, bounds, also=_crc_column(summed)))
    ((stored,),) = connection.execute(
        "SELECT ifnull(sum(total), 0) FROM checksum WHERE name = ? AND part = iif(?, quote(?), '') "
        "AND block BETWEEN ? AND ?",
        (table, bool(_GROWING[table]), part, low, high),
    )
    if sum(row.pop("crc") for row in rows) != stored or any(a["id"] >= b["id"] for a, b in pairwise(rows)):
        raise ValueError(f"checksum: {table}")
    return rows


@cache
def _crc_column(table: _Summed) -> str:
    return f"{table.crc()} AS crc"


def checked_end(
    connection: Connection, table: str, part: Any = None, *, count: int = 1, newest: bool = True
) -> list[Data]:
    """So many of a part's newest rows, or of its oldest, in order."""
    query = f"SELECT id FROM {table} WHERE {_Summed(table).in_part} ORDER BY id {'DESC' * newest}"
    found = connection.execute(f"{query} LIMIT 1 OFFSET :skip", {"part": part, "skip": count - 1}).fetchall()
    furthest = found[0][0] if found else None
    rows = checked_rows(connection, table, part, first=furthest if newest else None, last=None if newest else furthest)
    if found and len(rows) < count:
        raise ValueError(f"index: {table}")
    return rows[-count:] if newest else rows[:count]
