"""An open `.skjald` file. Every change is one journalled transaction, and `campaign` follows only after its commit."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from secrets import randbits

from sqlalchemy import Connection

from models.errors import FileError, trusting_nothing
from models.history import journal, log
from models.history.record import Recorder, last_state, record_from
from models.storage import rows
from models.storage.blobs import blob_hash
from models.storage.codec import Data
from models.storage.database import Database, drafted, pragma
from models.storage.mapper import Change, changes_between
from models.storage.patch import patched
from models.storage.tables import APPLICATION_ID, FORMAT_VERSION, Row
from rules.engine.entry import Entry, Outcome
from rules.history.correction import Correction
from rules.history.record import Record, Recorded
from rules.state.campaign import Campaign
from rules.state.event import Event

SUFFIX = ".skjald"


def new_seed() -> int:
    return randbits(48)


def new_campaign(name: str) -> Campaign:
    return Campaign(name, new_seed())


class CampaignFile:
    """Any method may raise `FileError`, and has then changed nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = Database(path)
        # Read once, and kept up to date by `commit`.
        self._titles: tuple[Event | None, Event | None] | None = None
        self._logs: dict[tuple[str | None, int], list[Entry]] = {}
        self._records_end: dict[str, Campaign | None] = {}
        try:
            if self._version() < FORMAT_VERSION:
                from models.upgrades.migrate import migrate  # only now, since Alembic is slow to load

                migrate(self._database)
            with self._reading() as connection:
                self.campaign = rows.campaign(connection)
                self._data_version = pragma(connection, "data_version")
        except FileError:
            self.close()
            raise

    @classmethod
    def create(
        cls, path: Path, campaign: Campaign, blobs: Iterable[bytes] = (), log_rows: Iterable[Data] = ()
    ) -> "CampaignFile":
        """Make a new file, whole or not at all. One that is already there is never overwritten."""
        with (
            drafted(path) as draft,
            closing(Database(draft)) as database,
            database.transaction(write=True) as connection,
        ):
            Row.metadata.create_all(connection)
            connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT_VERSION}")
            kept = {blob_hash(blob): blob for blob in blobs}
            changes = [
                *changes_between(None, campaign, kept),
                *(Change("log", {"id": row["id"]}, None, row) for row in log_rows),
            ]
            rows.apply(connection, changes, kept)
        return cls(path)

    def close(self) -> None:
        self._database.close()

    # Changing

    def commit(self, outcomes: Sequence[Outcome], pictures: Iterable[bytes] = (), title: Event | None = None) -> None:
        """Store commands, played one after another, as one change, with any pictures that they refer to."""
        campaign = outcomes[-1].campaign
        with self._writing() as connection:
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

    def commit_correction(self, correction: Correction, told: Sequence[Event]) -> None:
        """Rewrite the record and what follows from it as one change. `told` is the correction's own line in the log."""
        encounter, campaign = correction.encounter, correction.campaign
        first = min(it.number for it in correction.entries if it.was)
        with self._writing() as connection, trusting_nothing(self.path):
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
        with self._writing() as connection, trusting_nothing(self.path):
            changes = [it for it in journal.travel(connection, back=back) if it.table != "log"]
            campaign = patched(self.campaign, changes, partial(rows.blob, connection))
        self.campaign = campaign
        self._forget()

    def _recorder(self, connection: Connection, states: dict[str, Campaign | None]) -> Recorder:
        def look_up(encounter: str) -> Campaign | None:
            with trusting_nothing(self.path):
                return last_state(log.record_rows(connection, encounter, whole=False), partial(rows.blob, connection))

        return Recorder(states, look_up)

    def _forget(self) -> None:
        self._titles, self._logs, self._records_end = None, {}, {}

    # Reading

    def titles(self) -> tuple[Event | None, Event | None]:
        """What undo and what redo would do."""
        if not self._titles:
            with self._reading() as connection:
                self._titles = journal.title(connection, back=True), journal.title(connection, back=False)
        return self._titles

    def last_entries(self, encounter: str | None, most: int) -> list[Entry]:
        """Of a fight, or of the log outside fights, oldest first. Their commands may be left out."""
        if (encounter, most) not in self._logs:
            with self._reading() as connection:
                self._logs[encounter, most] = log.last_entries(connection, encounter, most)
        return list(self._logs[encounter, most])

    def log(self, encounter: str | None, most: int) -> list[tuple[Event, ...]]:
        """What those entries told."""
        return [entry.events for entry in self.last_entries(encounter, most)]

    def record(self, encounter: str) -> Record | None:
        """None for a fight that has not begun."""
        with self._reading() as connection:
            return record_from(encounter, log.record_rows(connection, encounter), partial(rows.blob, connection))

    def fights_begun(self) -> list[str]:
        """The ids of the encounters whose initiative has been rolled, the latest last."""
        with self._reading() as connection:
            return [it for it in log.fights_begun(connection) if it in self.campaign.encounters]

    def picture(self, picture_hash: str) -> bytes:
        with self._reading() as connection:
            return rows.blob(connection, picture_hash)

    def contents(self) -> tuple[list[Data], dict[str, bytes]]:
        """What the file holds besides the campaign value and the undo history: the log's rows, and the blobs."""
        with self._reading() as connection:
            return log.all_rows(connection), rows.blobs(connection)

    def copy_to(self, path: Path) -> None:
        """Write a checked copy. This works even if the file has been moved or deleted while open."""
        self._database.copy_to(path)

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        with self._database.transaction() as connection, trusting_nothing(self.path):
            yield connection

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._database.transaction(write=True) as connection:
            if (version := pragma(connection, "data_version")) != self._data_version:
                # Our changes are differences from what we last read, so they would corrupt another program's work.
                with trusting_nothing(self.path):
                    self.campaign, self._data_version = rows.campaign(connection), version
                self._forget()
                raise FileError(self.path, "changed-elsewhere")
            yield connection

    def _version(self) -> int:
        with self._database.transaction() as connection:
            if pragma(connection, "application_id") != APPLICATION_ID:
                raise FileError(self.path, "not-a-campaign")
            version = pragma(connection, "user_version")
        if version > FORMAT_VERSION:
            raise FileError(self.path, "newer")
        return version
