"""An open `.skjald` file. Every change is one journalled transaction, and `campaign` follows only after its commit."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, count
from operator import call
from pathlib import Path
from secrets import randbits
from typing import TYPE_CHECKING, TypeVar

from models.disk import drafted
from models.errors import FileError, trusting_nothing
from models.history import journal, log
from models.history.record import Recorder, RecordReader, last_state
from models.storage import checksums, revisions, rows
from models.storage.blobs import blob_hash
from models.storage.codec import Data
from models.storage.connection import Connection
from models.storage.copies import format_of, looking_into
from models.storage.database import Database
from models.storage.format import APPLICATION_ID, FORMAT_VERSION
from models.storage.mapper import Change, changes_between
from models.storage.patch import patched
from models.storage.spare import Spare
from models.storage.watched import WatchedFile
from rules.engine.entry import Entry, Outcome
from rules.history.record import Record, Recorded
from rules.state.campaign import Campaign
from rules.state.event import Event

if TYPE_CHECKING:  # it would load all the rules of combat at the start
    from rules.history.correction import Correction

SUFFIX = ".skjald"

T = TypeVar("T")
Work = Callable[[], object]


def new_seed() -> int:
    return randbits(48)


def new_campaign(name: str) -> Campaign:
    return Campaign(name, new_seed())


class CampaignFile:
    """Any method may raise `FileError`, and has then changed nothing."""

    def __init__(self, path: Path, spare: Path | None = None, patiently: Callable[[Work], object] = call) -> None:
        """With a `spare`, this history outlives the file. `patiently` runs an upgrade, which may take a minute."""
        self.path = path
        # If set, it hears of a failure to read the titles or the log, which then read as empty.
        self.on_unreadable: Callable[[FileError], None] | None = None
        # Read once, and kept up to date by `commit`.
        self._titles: tuple[Event | None, Event | None] | None = None
        self._logs: dict[tuple[str | None, int], list[Entry]] = {}
        self._records_end: dict[str, Campaign | None] = {}
        self._records, self._log_ends = RecordReader(), lru_cache(4)(log.EndReader)
        with looking_into(path) as connection:
            version = format_of(connection, path)
        if version > FORMAT_VERSION:
            raise FileError(path, "newer")
        if version < FORMAT_VERSION:
            patiently(partial(_upgrade, path))
        self.storage = WatchedFile(path, Spare(spare) if spare else None)
        try:
            self.campaign = self.storage.read(rows.campaign)
        except FileError:
            self.close()
            raise

    @classmethod
    def create(
        cls, path: Path, campaign: Campaign, blobs: Iterable[bytes] = (), log_rows: Iterable[Data] = ()
    ) -> "CampaignFile":
        """Make a new file, whole or not at all. One that is already there is never overwritten."""
        from models.storage.tables import schema  # only now, since SQLModel is slow to load

        with (
            drafted(path) as draft,
            closing(Database(draft)) as database,
            database.transaction(write=True) as connection,
        ):
            for statement in schema():
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            kept = {blob_hash(blob): blob for blob in blobs}
            entries = (Change("log", {"id": row["id"]}, None, row) for row in log_rows)
            rows.apply(connection, chain(changes_between(None, campaign, kept), entries), kept)
            revisions.add(connection, None)
            checksums.sum_anew(connection)
        return cls(path)

    def close(self) -> None:
        self.storage.close()

    # Changing

    def commit(self, outcomes: Sequence[Outcome], pictures: Iterable[bytes] = (), title: Event | None = None) -> None:
        """Store commands, played one after another, as one change, with any pictures that they refer to."""
        campaign = outcomes[-1].campaign
        with self.storage.writing() as connection:
            recorder = self._recorder(connection, dict(self._records_end))
            recorder.blobs |= {blob_hash(picture): picture for picture in pictures}
            if not (changes := changes_between(self.campaign, campaign, recorder.blobs)):
                return
            for number, outcome in enumerate(outcomes, log.next_number(connection)):
                changes.append(Change("log", {"id": number}, None, recorder.row(Recorded.of(outcome, number))))
            journal.make(connection, title := title or outcomes[0].title, changes, recorder.blobs)
        self.campaign, self._titles, self._records_end = campaign, (title, None), recorder.states
        for (encounter, most), told in self._logs.items():
            told[:] = [*told, *(it.entry for it in outcomes if it.entry.encounter == encounter)][-most:]

    def commit_correction(self, correction: "Correction", told: Sequence[Event]) -> None:
        """Rewrite the record and what follows from it as one change. `told` is the correction's own line in the log."""
        encounter, campaign = correction.encounter, correction.campaign
        first = min(it.number for it in correction.entries if it.was)
        with self.storage.writing() as connection, trusting_nothing(self.path):
            record = log.record_rows(connection, encounter)
            old = {row["id"]: row for row in record if row["id"] >= first}
            standing = last_state(record[: len(record) - len(old)], partial(rows.blob, connection))
            recorder = self._recorder(connection, {encounter: standing})
            # An inserted entry takes the next one's number, and so on to the last, which gets a new one.
            numbers = chain(
                (it.number for it in correction.entries if it.was and it.now), count(log.next_number(connection))
            )
            entries = [it.now for it in correction.entries if it.now]
            entries.append(Recorded(0, Entry(None, tuple(told), encounter), campaign, campaign))
            new = {it: recorder.row(replace(entry, number=it)) for entry, it in zip(entries, numbers, strict=False)}
            changes = changes_between(self.campaign, campaign, recorder.blobs)
            changes += [
                Change("log", {"id": it}, old.get(it), new.get(it)) for it in old | new if old.get(it) != new.get(it)
            ]
            journal.make(connection, told[0], changes, recorder.blobs)
        self.campaign = campaign
        self._forget()

    def undo(self) -> None:
        self._travel(back=True)

    def redo(self) -> None:
        self._travel(back=False)

    def _travel(self, *, back: bool) -> None:
        with self.storage.writing() as connection, trusting_nothing(self.path):
            changes = [it for it in journal.travel(connection, back=back) if it.table != "log"]
            campaign = patched(self.campaign, changes, partial(rows.blob, connection))
        self.campaign = campaign
        self._forget()

    def _recorder(self, connection: Connection, states: dict[str, Campaign | None]) -> Recorder:
        def look_up(encounter: str) -> Campaign | None:
            with trusting_nothing(self.path):
                return last_state(log.record_rows(connection, encounter), partial(rows.blob, connection))

        return Recorder(states, look_up)

    def _forget(self) -> None:
        self._titles, self._logs, self._records_end = None, {}, {}

    # Reading

    def titles(self) -> tuple[Event | None, Event | None]:
        """What undo and what redo would do."""
        if not self._titles:
            self._titles = self._to_show(lambda it: (journal.title(it, back=True), journal.title(it, back=False)))
        return self._titles or (None, None)

    def last_entries(self, encounter: str | None, most: int) -> list[Entry]:
        """Of a fight, or of the log outside fights, oldest first. Their commands may be left out."""
        if (encounter, most) not in self._logs:
            if (entries := self._to_show(self._log_ends(encounter, most).read)) is None:
                return []
            self._logs[encounter, most] = entries
        return list(self._logs[encounter, most])

    def _to_show(self, reader: Callable[[Connection], T]) -> T | None:
        try:
            return self.storage.read(reader)
        except FileError as error:
            if not self.on_unreadable:
                raise
            self.on_unreadable(error)
            return None

    def log(self, encounter: str | None, most: int) -> list[tuple[Event, ...]]:
        """What those entries told."""
        return [entry.events for entry in self.last_entries(encounter, most)]

    def record(self, encounter: str) -> Record | None:
        """None for a fight that has not begun."""
        return self.storage.read(
            lambda it: self._records.read(encounter, log.record_rows(it, encounter), partial(rows.blob, it))
        )

    def fights_begun(self) -> list[str]:
        """The ids of the encounters whose initiative has been rolled, the latest last."""
        return [it for it in self.storage.read(log.fights_begun) if it in self.campaign.encounters]

    def picture(self, picture_hash: str) -> bytes:
        return self.storage.read(lambda it: rows.picture(it, picture_hash))

    def contents(self) -> tuple[list[Data], dict[str, bytes]]:
        """What the file holds besides the campaign value and the undo history: the log's rows, and the blobs."""

        def read(connection: Connection) -> tuple[list[Data], dict[str, bytes]]:
            checksums.check_all(connection)
            return list(log.all_rows(connection)), dict(rows.blobs(connection))

        return self.storage.read(read)

    def copy_to(self, path: Path) -> None:
        """Write a checked copy. With a spare this works whatever has befallen the file."""
        with drafted(path) as draft:
            self.storage.pour_into(draft)


def _upgrade(path: Path) -> None:
    from models.upgrades.migrate import migrate  # only now, since Alembic is slow to load

    migrate(path)
