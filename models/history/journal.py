"""The journal: the columns that each change altered, so that undo needs no inverse of any command."""

from models.history import log
from models.storage import rows
from models.storage.checksums import checked_end
from models.storage.codec import Data, dump_event, load_event
from models.storage.connection import Connection
from models.storage.mapper import Change
from rules.state.event import Event


def make(connection: Connection, title: Event, changes: list[Change], blobs: dict[str, bytes]) -> None:
    """Make the changes, and keep them for undo. What was undone can no longer be redone."""
    rows.apply(connection, changes, blobs)
    connection.write("DELETE FROM journal WHERE undone = 1")
    connection.insert("journal", {"undone": False, "title": dump_event(title), "changes": without_new_log(changes)})


def travel(connection: Connection, *, back: bool) -> list[Change]:
    """Undo or redo one change. Returns what was done to the rows."""
    if not (entry := _next(connection, back=back)):
        return []
    changes = [Change(*change) for change in entry["changes"]]
    if back:
        added = log.rows_numbered(connection, [it.key["id"] for it in changes if it.after == {}])
        changes = [it._replace(after=added[it.key["id"]]) if it.after == {} else it for it in changes]
    made = [it.inverse for it in changes] if back else changes
    rows.apply(connection, made)
    kept = {"undone": back, "changes": changes if back else without_new_log(changes)}
    connection.update("journal", entry, kept)
    return made


def title(connection: Connection, *, back: bool) -> Event | None:
    """What undo, or redo, would do."""
    entry = _next(connection, back=back)
    return load_event(entry["title"]) if entry else None


def without_new_log(changes: list[Change]) -> list[Change]:
    """A new row of the log is most of an action's bytes. The journal takes its copy only when it is undone."""
    return [it._replace(after={}) if it.table == "log" and it.before is None else it for it in changes]


def _next(connection: Connection, *, back: bool) -> Data | None:
    return next(iter(checked_end(connection, "journal", not back, newest=back)), None)
