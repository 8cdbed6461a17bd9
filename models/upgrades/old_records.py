"""Making the fights' records that format 1 lacks, and finding the figures that its events name.

The journal says how things stood after each change, so the campaign is taken back to its start and lived through
again. Where it cannot say (inside an import or a correction, and in an export, which has no journal) the entries are
played again, from the whole campaign that format 1 kept at each fight's opening.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from models.history import log
from models.history.journal import without_new_log
from models.history.record import Recorder, last_state, unpacked
from models.storage import rows
from models.storage.connection import Connection
from models.storage.mapper import Change, campaign_from
from models.storage.patch import patched
from models.upgrades.old_names import with_ids
from models.upgrades.packed_rows import PackedRows
from rules.core.values import replace
from rules.engine.entry import Entry
from rules.history.record import Recorded
from rules.history.rerun import rerun
from rules.state.campaign import Campaign
from rules.state.character import Role

_UNDONE_AT_ONCE = 10_000  # changes


def make_records(connection: Connection) -> None:
    journal = PackedRows(connection.select("journal", "ORDER BY id"))
    old, blob = PackedRows(log.all_rows(connection)), partial(rows.blob, connection)
    state, undoing, rewritten = rows.campaign(connection), list[Change](), set[int]()
    for number in reversed(list(journal)):
        row = journal[number]
        changes = list(map(Change._make, row["changes"]))
        rewritten |= {it.key["id"] for it in changes if it.table == "log" and it.before}
        if not row["undone"]:
            changes = [it._replace(after=old[it.key["id"]]) if it.after == {} else it for it in changes]
            journal[number] = row | {"changes": changes}
            _apply(old, [it.inverse for it in changes])
            undoing += [it.inverse for it in changes if it.table != "log"]
        if len(undoing) > _UNDONE_AT_ONCE:
            state, undoing = patched(state, undoing, blob), []
    state = patched(state, undoing, blob)

    reliving = _Reliving(connection, old, rewritten)
    reliving.record(sorted(old), None, state)
    present = None
    for row in journal.values():
        changes, undone = list(map(Change._make, row["changes"])), row["undone"]
        if undone and present is None:
            present = PackedRows(reliving.new.values())
        kept = [it for it in changes if it.table != "log"]
        before, state = state, patched(state, kept, blob)
        kept += reliving.change([it for it in changes if it.table == "log"], before, state)
        stored = kept if undone else without_new_log(kept)
        connection.update("journal", row, {"changes": stored})

    for stale in reliving.old_openings:
        connection.delete("blob", {"hash": stale})
    connection.write("DELETE FROM log")
    new_rows = reliving.new if present is None else present
    rows.apply(connection, (Change("log", {"id": it}, None, row) for it, row in new_rows.items()), reliving.blobs)


def _apply(log_rows: PackedRows, changes: Sequence[Change]) -> None:
    for change in changes:
        if change.table == "log" and change.after:
            log_rows[change.key["id"]] = change.after
        elif change.table == "log":
            del log_rows[change.key["id"]]


class _Reliving:
    def __init__(self, connection: Connection, old: PackedRows, rewritten: set[int]) -> None:
        """`old` is the log as format 1 had it at the start, and `rewritten` the rows that a correction will change."""
        self._connection, self._old, self._rewritten = connection, old, rewritten
        self._before: dict[int, Campaign] = {}
        self._recorder = Recorder({}, self._look_up)
        self.blobs = self._recorder.blobs
        self.new = PackedRows()
        self._numbers = defaultdict[str | None, set[int]](set)  # that each encounter has had in it
        self.old_openings: set[str] = set()

    def change(self, changes: Sequence[Change], before: Campaign, after: Campaign) -> list[Change]:
        """One change of the journal, to the log. Returns what it is in the new rows."""
        _apply(self._old, changes)
        numbers = sorted(it.key["id"] for it in changes)
        if any(it.before for it in changes):
            before, numbers = self._before[numbers[0]], sorted(it for it in {*self._old, *numbers} if it >= numbers[0])
            self._recorder.states.clear()
        was = {it: self.new.pop(it, None) for it in numbers}
        self.record([it for it in numbers if it in self._old], before, after)
        return [Change("log", {"id": it}, was[it], self.new.get(it)) for it in numbers if was[it] != self.new.get(it)]

    def record(self, numbers: Sequence[int], first: Campaign | None, last: Campaign) -> None:
        for recorded in self._played(numbers, first, last):
            if recorded.number in self._rewritten:
                self._before[recorded.number] = recorded.before
            self.new[recorded.number] = self._recorder.row(with_ids(recorded))
            self._numbers[recorded.entry.encounter].add(recorded.number)

    def _played(self, numbers: Sequence[int], state: Campaign | None, last: Campaign) -> Iterator[Recorded]:
        openings = {it: opening for it in numbers if (opening := self._old[it]["opening"])}
        self.old_openings.update(openings.values())
        ends = {row["encounter"]: row["id"] for row in map(self._old.__getitem__, numbers) if row["command"]}
        astray: set[str | None] = set()  # the fights that today's rules play otherwise
        for number in numbers:
            entry = log.entry_from(self._old[number])
            if number in openings and not (state and number == numbers[0]):
                state = self._whole(openings[number])
            if not state:  # no record needs what came before the first fight
                yield Recorded(number, entry, last, last)
                continue
            after, as_told = (last, True) if number == numbers[-1] else _played_again(state, number, entry)
            astray |= set() if as_told else {entry.encounter}
            if entry.encounter and entry.encounter in astray and number == ends[entry.encounter]:
                known = next((self._whole(opening) for at, opening in openings.items() if at > number), last)
                after = _ending_as(after, known, entry.encounter)
            yield Recorded(number, entry, state, after)
            state = after

    def _whole(self, opening: str) -> Campaign:
        return campaign_from(unpacked(self._blob(opening)), self._blob)

    def _blob(self, key: str) -> bytes:
        return self.blobs.get(key) or rows.blob(self._connection, key)

    def _look_up(self, encounter: str) -> Campaign | None:
        once_its = (self.new.get(number) for number in sorted(self._numbers[encounter]))
        own = [row for row in once_its if row and row["encounter"] == encounter]
        opened = max((at for at, row in enumerate(own) if row["opening"] is not None), default=len(own))
        return last_state(own[opened:], self._blob)


def _played_again(state: Campaign, number: int, entry: Entry) -> tuple[Campaign, bool]:
    """How things stand after it, and whether it went as was told."""
    if not entry.command:
        return state, True
    outcome = rerun(state, number, entry).outcome
    if not outcome:
        return state, False
    told, now = ([(it.code, it.roll and it.roll.total) for it in each] for each in (entry.events, outcome.events))
    return outcome.campaign, told == now


def _ending_as(played: Campaign, known: Campaign, encounter: str) -> Campaign:
    """Only a fight's own entries change its board and its foes, so later they still show how it ended."""
    if encounter not in known.encounters:
        return played
    board = known.encounters[encounter]
    figures = {who: known.characters[who] for who in board.figures}
    foes = {who: it for who, it in figures.items() if it.role is Role.COPY or who not in played.characters}
    return replace(played, characters={**played.characters, **foes}, encounters={**played.encounters, encounter: board})
