"""The log: a row for each entry, a fight's or the rest of the campaign's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from models.storage.checksums import check_table, checked_end, checked_rows
from models.storage.codec import Data, dump, dump_event, load, load_event
from models.storage.connection import Connection
from rules.engine.entry import Entry
from rules.engine.steps import dump_step, load_step, step_adapter
from rules.state.event import event_adapters

_STEPS_OF_A_BLOW = ("order", "move", "attack", "answer")
_EVENTS_OF_A_BLOW = ("rules.events.turns", "rules.events.attacks", "rules.events.rolls", "rules.events.damage")


def row_of(number: int, entry: Entry) -> Data:
    """In no fight's record."""
    return {
        "id": number,
        "encounter": entry.encounter,
        "command": dump_step(entry.command) if entry.command else None,
        "particulars": dump(replace(entry, command=None, events=(), encounter=None), brief=True),
        "events": list(map(dump_event, entry.events)),
        "opening": None,
        "meanwhile": None,
        "changes": None,
    }


def preparing_for_blows() -> Iterator[object]:
    """pydantic works out how to store a kind when it first meets one, which would hold up the first blows."""
    return chain(map(step_adapter, _STEPS_OF_A_BLOW), event_adapters(_EVENTS_OF_A_BLOW))


def entry_from(row: Data) -> Entry:
    command = load_step(row["command"]) if row["command"] else None
    events = tuple(map(load_event, row["events"]))
    return replace(load(Entry, row["particulars"]), command=command, events=events, encounter=row["encounter"])


def next_number(connection: Connection) -> int:
    return int(connection.scalar("SELECT max(id) FROM log") or 0) + 1


def all_rows(connection: Connection) -> Iterator[Data]:
    """Unchecked: whoever needs them all checks the whole file."""
    return connection.select("log", "ORDER BY id")


def rows_numbered(connection: Connection, numbers: Sequence[int]) -> dict[int, Data]:
    """These rows, and some of their neighbours."""
    if not numbers:
        return {}
    first, last = min(numbers), max(numbers)
    encounters = set(connection.column("SELECT encounter FROM log WHERE id BETWEEN ? AND ?", (first, last)))
    return {row["id"]: row for it in encounters for row in checked_rows(connection, "log", it, first=first, last=last)}


class EndReader:
    """Reads the last entries of one log. It keeps them, so that after an undo only new rows are made into entries."""

    def __init__(self, encounter: str | None, most: int) -> None:
        self._encounter, self._most = encounter, most
        self._known: dict[int, tuple[Data, Entry]] = {}

    def read(self, connection: Connection) -> list[Entry]:
        """Without their commands, oldest first."""
        rows = checked_end(connection, "log", self._encounter, count=self._most)
        self._known = {row["id"]: (row, self._entry(row)) for row in rows}
        return [entry for _, entry in self._known.values()]

    def _entry(self, row: Data) -> Entry:
        known = self._known.get(row["id"])
        return known[1] if known and known[0] == row else entry_from(row | {"command": None})


def record_rows(connection: Connection, encounter: str) -> list[Data]:
    """An encounter's rows from its last `opening`."""
    opened = connection.scalar("SELECT max(id) FROM log WHERE encounter = ? AND opening IS NOT NULL", (encounter,))
    rows = checked_rows(connection, "log", encounter, first=opened)
    return rows[max((at for at, row in enumerate(rows) if row["opening"] is not None), default=len(rows)) :]


def fights_begun(connection: Connection) -> list[str]:
    """The encounters' ids, the latest last."""
    check_table(connection, "log")
    return connection.column("SELECT encounter FROM log WHERE opening != '' ORDER BY id")
