"""The journal: the columns that each change altered, so that undo needs no inverse of any command."""

from typing import Any

from sqlalchemy import Connection, select

from models.storage import rows
from models.storage.codec import dump_event, load_event
from models.storage.mapper import Change
from models.storage.tables import Row
from rules.state.event import Event

_JOURNAL = Row.metadata.tables["journal"]
_DROP_UNDONE, _ADD = _JOURNAL.delete().where(_JOURNAL.c.undone), _JOURNAL.insert()


def make(connection: Connection, title: Event, changes: list[Change], blobs: dict[str, bytes]) -> None:
    """Make the changes, and keep them for undo. What was undone can no longer be redone."""
    rows.apply(connection, changes, blobs)
    connection.execute(_DROP_UNDONE)
    connection.execute(_ADD, {"undone": False, "title": dump_event(title), "changes": without_new_log(changes)})


def travel(connection: Connection, *, back: bool) -> list[Change]:
    """Undo or redo one change. Returns what was done to the rows."""
    entry = connection.execute(_next(_JOURNAL, back=back)).first()
    if not entry:
        return []
    changes = [Change(*change) for change in entry.changes]
    if back:
        changes = [it._replace(after=rows.row(connection, it)) if it.after == {} else it for it in changes]
    made = [it.inverse for it in changes] if back else changes
    rows.apply(connection, made)
    kept = {"undone": back, "changes": changes if back else without_new_log(changes)}
    connection.execute(_JOURNAL.update().where(_JOURNAL.c.id == entry.id).values(kept))
    return made


def title(connection: Connection, *, back: bool) -> Event | None:
    """What undo, or redo, would do."""
    stored = connection.scalar(_next(_JOURNAL.c.title, back=back))
    return load_event(stored) if stored else None


def without_new_log(changes: list[Change]) -> list[Change]:
    """A new row of the log is most of an action's bytes. The journal takes its copy only when it is undone."""
    return [it._replace(after={}) if it.table == "log" and it.before is None else it for it in changes]


def _next(what: Any, *, back: bool) -> Any:
    order = _JOURNAL.c.id.desc() if back else _JOURNAL.c.id.asc()
    return select(what).where(_JOURNAL.c.undone == (not back)).order_by(order).limit(1)
