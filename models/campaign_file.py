"""An open `.skjald` file. Every change is one journalled transaction, and `campaign` follows only after its commit."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table
from sqlmodel import col, delete, func, insert, select, update

from models.blobs import blob_hash
from models.codec import Data, dump, dump_step, load
from models.database import Database
from models.errors import FileError
from models.mapper import KEYS, Change, campaign_from, changes_between
from models.tables import APPLICATION_ID, FORMAT_VERSION, BlobRow, JournalRow, LogRow, Row
from rules.campaign import Campaign
from rules.facts import Phrase
from rules.play import Event, Outcome
from rules.steps import Step

SUFFIX = ".skjald"


class CampaignFile:
    """Any method may raise `FileError`, and has then changed nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = Database(path)
        try:
            if path.is_dir():
                raise FileError(path, "is-a-folder")
            with self._database.transaction() as connection:
                self._check_format(connection)
                self.campaign = self._read(connection)
                self._data_version = _pragma(connection, "data_version")
        except FileError:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path, campaign: Campaign, pictures: Iterable[bytes] = ()) -> "CampaignFile":
        """Make a new file. One that is already there is never overwritten."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(exist_ok=False)
        except FileExistsError as error:
            raise FileError(path, "exists") from error
        except OSError as error:
            raise FileError.of(path, error) from error
        database = Database(path)
        try:
            with database.transaction(write=True) as connection:
                Row.metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT_VERSION}")
                _write(connection, None, campaign, pictures)
        except FileError:
            database.close()
            path.unlink(missing_ok=True)
            raise
        database.close()
        return cls(path)

    def close(self) -> None:
        self._database.close()

    def commit(self, command: Step, outcome: Outcome, pictures: Iterable[bytes] = ()) -> None:
        """Store a command's outcome, with any pictures that it refers to. What was undone can no longer be redone."""
        with self._writing() as connection:
            changes = _write(connection, self.campaign, outcome.campaign, pictures)
            if not changes:
                return
            line = {
                "id": (connection.scalar(select(func.max(LogRow.id))) or 0) + 1,
                "encounter": outcome.encounter,
                # Only a fight's commands are ever played again.
                "command": dump_step(command) if outcome.encounter else None,
                "events": [dump(event, brief=True) for event in outcome.events],
            }
            logged = Change("log", {"id": line["id"]}, None, line)
            _apply(connection, [logged])
            connection.execute(delete(JournalRow).where(col(JournalRow.undone)))
            entry = {"undone": False, "title": dump(outcome.title), "changes": [*changes, logged]}
            connection.execute(insert(JournalRow), entry)
        self.campaign = outcome.campaign

    def undo(self) -> None:
        self._travel(back=True)

    def redo(self) -> None:
        self._travel(back=False)

    def titles(self) -> tuple[Phrase | None, Phrase | None]:
        """What undo and what redo would do."""
        with self._database.transaction() as connection, self._trusting_nothing():
            back, forth = (connection.scalar(_next_entry(JournalRow.title, back=back)) for back in (True, False))
            return (load(Phrase, back) if back else None), (load(Phrase, forth) if forth else None)

    def log(self, encounter: str | None, most: int) -> list[tuple[Event, ...]]:
        """The last entries of a fight's record, or of the record outside fights, oldest first."""
        query = select(LogRow.events).where(LogRow.encounter == encounter).order_by(col(LogRow.id).desc()).limit(most)
        with self._database.transaction() as connection, self._trusting_nothing():
            entries = connection.scalars(query).all()
            return [tuple(load(Event, event) for event in events) for events in reversed(entries)]

    def picture(self, picture_hash: str) -> bytes:
        with self._database.transaction() as connection:
            return _blob(connection, picture_hash)

    def _travel(self, *, back: bool) -> None:
        with self._writing() as connection, self._trusting_nothing():
            entry = connection.execute(_next_entry(JournalRow, back=back)).first()
            if not entry:
                return
            changes = [Change(*change) for change in entry.changes]
            _apply(connection, [Change(it.table, it.key, it.after, it.before) for it in changes] if back else changes)
            connection.execute(update(JournalRow).where(col(JournalRow.id) == entry.id).values(undone=back))
            campaign = self._read(connection)
        self.campaign = campaign

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._database.transaction(write=True) as connection:
            if (version := _pragma(connection, "data_version")) != self._data_version:
                # Our changes are differences from what we last read, so they would corrupt another window's work.
                self.campaign, self._data_version = self._read(connection), version
                raise FileError(self.path, "changed-elsewhere")
            yield connection

    @contextmanager
    def _trusting_nothing(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, LookupError, TypeError) as error:
            raise FileError(self.path, "damaged", detail=str(error).partition("\n")[0]) from error

    def _check_format(self, connection: Connection) -> None:
        if _pragma(connection, "application_id") != APPLICATION_ID:
            raise FileError(self.path, "not-a-campaign")
        if _pragma(connection, "user_version") > FORMAT_VERSION:
            raise FileError(self.path, "newer")

    def _read(self, connection: Connection) -> Campaign:
        with self._trusting_nothing():
            tables = {name: _all_rows(connection, Row.metadata.tables[name]) for name in KEYS}
            return campaign_from(tables, lambda key: _blob(connection, key))


def _pragma(connection: Connection, name: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())


def _next_entry(what: Any, *, back: bool) -> Any:
    order = col(JournalRow.id).desc() if back else col(JournalRow.id).asc()
    return select(what).where(JournalRow.undone == (not back)).order_by(order).limit(1)


def _all_rows(connection: Connection, table: Table) -> list[Data]:
    order = [table.c.position] if "position" in table.c else list(table.primary_key)
    return [dict(row) for row in connection.execute(table.select().order_by(*order)).mappings()]


def _blob(connection: Connection, key: str) -> bytes:
    return connection.scalar(select(BlobRow.data).where(BlobRow.hash == key)) or b""


def _write(connection: Connection, old: Campaign | None, new: Campaign, pictures: Iterable[bytes]) -> list[Change]:
    blobs = {blob_hash(picture): picture for picture in pictures if picture}
    changes = changes_between(old, new, blobs)
    for key, data in blobs.items():
        connection.execute(insert(BlobRow).prefix_with("OR IGNORE"), {"hash": key, "data": data})
    _apply(connection, changes)
    return changes


def _apply(connection: Connection, changes: Iterable[Change]) -> None:
    for change in changes:
        table = Row.metadata.tables[change.table]
        this_row = [table.c[column] == value for column, value in change.key.items()]
        if change.after is None:
            connection.execute(table.delete().where(*this_row))
        elif change.before is None:
            connection.execute(table.insert(), change.after)
        else:
            connection.execute(table.update().where(*this_row), change.after)
