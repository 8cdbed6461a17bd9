"""A fight's record in the log's rows. It is read back by making stored changes, and no rule is played.

The entry that rolls initiative has an `opening`: the hash of a blob with the fight's part of the campaign. From there
each of the fight's rows has the `changes` that its entry made to that part, after those made `meanwhile` elsewhere.
The entry that makes an encounter has an empty `opening`, so that a deleted one's record is never taken for its own.
"""

import json
import zlib
from collections.abc import Callable, Sequence
from itertools import takewhile
from operator import eq

from models.history.log import entry_from, row_of
from models.storage.blobs import blob_hash
from models.storage.codec import Data
from models.storage.mapper import Change, campaign_from, changes_between, tables_of
from models.storage.patch import patched
from rules.core import limits
from rules.history.record import Record, Recorded, fights_part
from rules.state.campaign import Campaign

Blob = Callable[[str], bytes]


def packed(tables: dict[str, list[Data]]) -> bytes:
    return zlib.compress(json.dumps(tables, ensure_ascii=False, separators=(",", ":")).encode())


def unpacked(opening: bytes) -> dict[str, list[Data]]:
    try:
        return dict(json.loads(zlib.decompressobj().decompress(opening, limits.EXPORT_BYTES)))
    except zlib.error as error:
        raise ValueError(error) from error


class RecordReader:
    """It keeps the record that it last read, and makes anew only the entries from the first row that has changed."""

    def __init__(self) -> None:
        self._rows: Sequence[Data] = ()
        self._entries: tuple[Recorded, ...] = ()

    def read(self, encounter: str, rows: Sequence[Data], blob: Blob) -> Record | None:
        """None for a fight that has not begun."""
        entries = [it for it, _ in zip(self._entries, takewhile(bool, map(eq, rows, self._rows)), strict=False)]
        if not (state := entries[-1].after if entries else _opening(rows, blob)):
            return None
        for row in rows[len(entries) :]:
            before = patched(state, _changes(row["meanwhile"]), blob)
            state = patched(before, _changes(row["changes"]), blob)
            entries.append(Recorded(row["id"], entry_from(row), before, state))
        self._rows, self._entries = rows, tuple(entries)
        return Record(encounter, self._entries)


def last_state(rows: Sequence[Data], blob: Blob) -> Campaign | None:
    opening = _opening(rows, blob)
    changes = [change for row in rows for column in ("meanwhile", "changes") for change in _changes(row[column])]
    return opening and patched(opening, changes, blob)


def _opening(rows: Sequence[Data], blob: Blob) -> Campaign | None:
    return campaign_from(unpacked(blob(rows[0]["opening"])), blob) if rows and rows[0]["opening"] else None


def _changes(stored: list[list[object]] | None) -> list[Change]:
    return [Change._make(change) for change in stored or ()]


class Recorder:
    """Makes the log's rows. `states` is how each encounter's record stands, and None where it has none."""

    def __init__(self, states: dict[str, Campaign | None], look_up: Callable[[str], Campaign | None]) -> None:
        self.states, self._look_up = states, look_up
        self.blobs: dict[str, bytes] = {}  # that the rows refer to

    def row(self, recorded: Recorded) -> Data:
        entry, encounter = recorded.entry, recorded.entry.encounter
        row = row_of(recorded.number, entry)
        if not encounter:
            return row
        if encounter not in recorded.before.encounters or encounter not in recorded.after.encounters:
            self.states[encounter] = None
            return row | {"opening": ""}
        if entry.command and entry.command.opens_fight:
            part = fights_part(recorded, None)
            opening = packed(tables_of(part.before, self.blobs))
            self.blobs[blob_hash(opening)] = opening
            row["opening"] = blob_hash(opening)
        elif last := self._state(encounter):
            part = fights_part(recorded, last)
            row["meanwhile"] = self._forward(last, part.before)
        else:
            return row
        self.states[encounter] = part.after
        return row | {"changes": self._forward(part.before, part.after)}

    def _state(self, encounter: str) -> Campaign | None:
        if encounter not in self.states:
            self.states[encounter] = self._look_up(encounter)
        return self.states[encounter]

    def _forward(self, old: Campaign, new: Campaign) -> list[list[object]] | None:
        """A record is only ever read forwards, so it leaves out what was there before."""
        return [[it.table, it.key, None, it.after] for it in changes_between(old, new, self.blobs)] or None
