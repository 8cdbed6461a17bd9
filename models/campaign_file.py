"""An open `.skjald` file. Every change is one journalled transaction, and `campaign` follows only after its commit."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from secrets import randbits
from typing import Any

from sqlalchemy import Connection, func, select

from models.errors import FileError, trusting_nothing
from models.history.record import entry_from, events_from, log_row, opening_from
from models.storage import rows
from models.storage.blobs import blob_hash
from models.storage.codec import Data, dump_event, load_event
from models.storage.database import Database, drafted, pragma
from models.storage.mapper import Change, campaign_from, changes_between
from models.storage.tables import APPLICATION_ID, FORMAT_VERSION, Row
from rules.engine.entry import Entry, Outcome
from rules.history.correction import Amendment, Correction, Rerun, correct
from rules.state.campaign import Campaign
from rules.state.event import Event

SUFFIX = ".skjald"
# Every action runs these, so they are built once, and on the bare table: the ORM's mappers are slow to set up.
_JOURNAL, _LOG = Row.metadata.tables["journal"], Row.metadata.tables["log"]
_LAST_NUMBER = select(func.max(_LOG.c.id))
_DROP_UNDONE, _ADD_TO_JOURNAL = _JOURNAL.delete().where(_JOURNAL.c.undone), _JOURNAL.insert()


def new_seed() -> int:
    return randbits(48)


def new_campaign(name: str) -> Campaign:
    return Campaign(name, new_seed())


@dataclass(frozen=True, slots=True)
class Record:
    """A fight's opening, and all that has been done since on any screen, by the numbers of the entries."""

    opening: Campaign
    entries: dict[int, Entry]

    def played_again(self, present: Campaign, encounter: str) -> list[Rerun]:
        """One fight's entries, each with the campaign on either side of it, which is not stored."""
        reruns = correct(self.opening, self.entries, present, Amendment()).reruns
        return [rerun for rerun in reruns if rerun.was.encounter == encounter]


class CampaignFile:
    """Any method may raise `FileError`, and has then changed nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = Database(path)
        # Read once, and kept up to date by `commit`.
        self._titles: tuple[Event | None, Event | None] | None = None
        self._logs: dict[tuple[str | None, int], list[tuple[Event, ...]]] = {}
        try:
            if self._version() < FORMAT_VERSION:
                from models.upgrades.migrate import migrate  # only now, since Alembic is slow to load

                migrate(self._database)
            with self._reading() as connection:
                self.campaign = _read(connection)
                self._data_version = pragma(connection, "data_version")
        except FileError:
            self.close()
            raise

    @classmethod
    def create(
        cls, path: Path, campaign: Campaign, blobs: Iterable[bytes] = (), log: Iterable[Data] = ()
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
                *(Change("log", {"id": row["id"]}, None, row) for row in log),
            ]
            rows.apply(connection, changes, kept)
        return cls(path)

    def close(self) -> None:
        self._database.close()

    # Changing

    def commit(self, outcomes: Sequence[Outcome], pictures: Iterable[bytes] = (), title: Event | None = None) -> None:
        """Store commands, played one after another, as one change, with any pictures that they refer to."""
        blobs, campaign = {blob_hash(picture): picture for picture in pictures}, outcomes[-1].campaign
        with self._writing() as connection:
            if not (changes := changes_between(self.campaign, campaign, blobs)):
                return
            befores = (self.campaign, *(outcome.campaign for outcome in outcomes))
            for number, (outcome, before) in enumerate(zip(outcomes, befores, strict=False), _next_number(connection)):
                changes.append(Change("log", {"id": number}, None, log_row(number, outcome.entry, before, blobs)))
            _journal(connection, title := title or outcomes[0].title, changes, blobs)
        self.campaign, self._titles = campaign, (title, None)
        for (encounter, most), told in self._logs.items():
            told[:] = [*told, *(it.events for it in outcomes if it.entry.encounter == encounter)][-most:]

    def commit_correction(self, correction: Correction, told: Entry) -> None:
        """Rewrite the record and what follows from it as one change. `told` is the correction's own line in the log."""
        blobs: dict[str, bytes] = {}
        with self._writing() as connection:
            changes = changes_between(self.campaign, correction.campaign, blobs)
            old = {row["id"]: row for row in rows.log(connection, since=correction.reruns[0].number)}
            for rerun in correction.reruns:
                new = log_row(rerun.number, rerun.outcome.entry, rerun.before, blobs) if rerun.outcome else None
                if new != old[rerun.number]:
                    changes.append(Change("log", {"id": rerun.number}, old[rerun.number], new))
            number = _next_number(connection)
            changes.append(Change("log", {"id": number}, None, log_row(number, told, self.campaign, blobs)))
            _journal(connection, told.events[0], changes, blobs)
        self.campaign = correction.campaign
        self._forget()

    def undo(self) -> None:
        self._travel(back=True)

    def redo(self) -> None:
        self._travel(back=False)

    def _travel(self, *, back: bool) -> None:
        with self._writing() as connection, trusting_nothing(self.path):
            entry = connection.execute(_next_in_journal(_JOURNAL, back=back)).first()
            if not entry:
                return
            changes = [Change(*change) for change in entry.changes]
            if back:
                changes = [it._replace(after=rows.row(connection, it)) if it.after == {} else it for it in changes]
            rows.apply(
                connection, [Change(it.table, it.key, it.after, it.before) for it in changes] if back else changes
            )
            kept = {"undone": back, "changes": changes if back else _without_new_log(changes)}
            connection.execute(_JOURNAL.update().where(_JOURNAL.c.id == entry.id).values(kept))
            campaign = _read(connection)
        self.campaign = campaign
        self._forget()

    def _forget(self) -> None:
        self._titles, self._logs = None, {}

    # Reading

    def titles(self) -> tuple[Event | None, Event | None]:
        """What undo and what redo would do."""
        if not self._titles:
            with self._reading() as connection:
                back, forth = (connection.scalar(_next_in_journal(_JOURNAL.c.title, back=it)) for it in (True, False))
                self._titles = (load_event(back) if back else None), (load_event(forth) if forth else None)
        return self._titles

    def log(self, encounter: str | None, most: int) -> list[tuple[Event, ...]]:
        """What was told in the last entries of a fight, or of the record outside fights, oldest first."""
        if (encounter, most) not in self._logs:
            query = select(_LOG.c.events).where(_LOG.c.encounter == encounter).order_by(_LOG.c.id.desc())
            with self._reading() as connection:
                self._logs[encounter, most] = list(
                    map(events_from, reversed(connection.scalars(query.limit(most)).all()))
                )
        return list(self._logs[encounter, most])

    def record(self, encounter: str) -> Record | None:
        """None for a fight that has not begun."""
        with self._reading() as connection:
            opened = connection.scalar(
                select(_LOG.c.id).where(_LOG.c.encounter == encounter, _LOG.c.opening.is_not(None))
            )
            if opened is None:
                return None
            since = rows.log(connection, since=opened)
            return Record(
                opening_from(since[0], partial(rows.blob, connection)), {row["id"]: entry_from(row) for row in since}
            )

    def picture(self, picture_hash: str) -> bytes:
        with self._reading() as connection:
            return rows.blob(connection, picture_hash)

    def contents(self) -> tuple[list[Data], dict[str, bytes]]:
        """What the file holds besides the campaign value and the undo history: the log's rows, and the blobs."""
        with self._reading() as connection:
            return rows.log(connection), rows.blobs(connection)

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
                    self.campaign, self._data_version = _read(connection), version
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


def _read(connection: Connection) -> Campaign:
    return campaign_from(rows.tables(connection), partial(rows.blob, connection))


def _next_number(connection: Connection) -> int:
    return (connection.scalar(_LAST_NUMBER) or 0) + 1


def _journal(connection: Connection, title: Event, changes: list[Change], blobs: dict[str, bytes]) -> None:
    """Make the changes, and keep them for undo. What was undone can no longer be redone."""
    rows.apply(connection, changes, blobs)
    connection.execute(_DROP_UNDONE)
    connection.execute(
        _ADD_TO_JOURNAL, {"undone": False, "title": dump_event(title), "changes": _without_new_log(changes)}
    )


def _without_new_log(changes: list[Change]) -> list[Change]:
    """A new row of the log is most of an action's bytes. The journal takes its copy only when it is undone."""
    return [it._replace(after={}) if it.table == "log" and it.before is None else it for it in changes]


def _next_in_journal(what: Any, *, back: bool) -> Any:
    order = _JOURNAL.c.id.desc() if back else _JOURNAL.c.id.asc()
    return select(what).where(_JOURNAL.c.undone == (not back)).order_by(order).limit(1)
