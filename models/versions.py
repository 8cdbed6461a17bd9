"""Two versions of one campaign: the window's, and another that a sync tool has put in its place or beside it."""

import glob
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from models.campaign_file import SUFFIX, CampaignFile
from models.disk import drafted, move
from models.errors import FileError
from models.history import journal
from models.storage import revisions
from models.storage.connection import Connection
from models.storage.copies import check_whole, format_of, looking_into
from models.storage.format import FORMAT_VERSION
from models.storage.revisions import Revision
from rules.state.event import Event

# What sync tools add to the name of the version that they set aside. A number or a name may be the GM's own.
_SURE_CONFLICT = re.compile(r"conflict|конфликт|копия с компьютера|copy from computer", re.IGNORECASE)
_MAYBE_CONFLICT = re.compile(r" ?\(\d+\)| \d+|-[\w-]+")


class Relation(StrEnum):
    """What the file is to the window's version."""

    CONTINUES = "continues"
    OLDER = "older"
    PARTED = "parted"
    UNRELATED = "unrelated"  # or of another format
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Version:
    own_changes: int  # that the other lacks
    changed: datetime
    last: Event | None


@dataclass(frozen=True, slots=True)
class Comparison:
    relation: Relation
    ours: Version
    theirs: Version | None = None
    why_unreadable: FileError | None = None


def compare(file: CampaignFile) -> Comparison:
    """Raises `FileError` if the window's own history cannot be read."""
    ours, our_last = file.storage.read(_history)
    try:
        with looking_into(file.path) as connection:
            if (version := format_of(connection, file.path)) > FORMAT_VERSION:
                raise FileError(file.path, "newer")
            theirs, their_last = _history(connection) if version == FORMAT_VERSION else (set(), None)
        check_whole(file.path)
    except FileError as error:
        return Comparison(Relation.UNREADABLE, _version(ours, ours, our_last), why_unreadable=error)
    if ours.isdisjoint(theirs):
        relation = Relation.UNRELATED
    else:
        relation = Relation.CONTINUES if ours <= theirs else Relation.OLDER if theirs < ours else Relation.PARTED
    return Comparison(
        relation, _version(ours, theirs, our_last), _version(theirs, ours, their_last) if theirs else None
    )


def _history(connection: Connection) -> tuple[set[Revision], Event | None]:
    return revisions.every(connection), journal.title(connection, back=True)


def _version(own: set[Revision], other: set[Revision], last: Event | None) -> Version:
    return Version(len(own - other), datetime.fromtimestamp(max(own).made), last)


def keep_ours(file: CampaignFile, aside: Path) -> None:
    """Put the window's version back under its name. What is there now is moved aside."""
    with drafted(file.path, replacing=True) as draft:
        file.storage.pour_into(draft)
        file.storage.let_go()
        move(file.path, aside)
    file.storage.examine(whole=False)


def give_way(file: CampaignFile, aside: Path) -> None:
    """Save the window's version aside and close it, so that the file opens as it now is."""
    check_whole(file.path)
    file.copy_to(aside)
    file.close()
    if file.storage.spare:
        file.storage.spare.discard()


def namesakes(path: Path) -> list[tuple[Path, float]]:
    """The files beside it that are named as a sync tool names a conflicted copy, each with its time of change."""
    try:
        added = {it: it.stem.removeprefix(path.stem) for it in path.parent.glob(f"{glob.escape(path.stem)}?*{SUFFIX}")}
        alike = (it for it, words in added.items() if _SURE_CONFLICT.search(words) or _MAYBE_CONFLICT.fullmatch(words))
        return [(it, it.stat().st_mtime) for it in sorted(alike)]
    except OSError:
        return []


def is_conflicted_copy(file: CampaignFile, namesake: Path) -> bool:
    """Its name says so, or else it is this same campaign with changes that the window's lacks."""
    if _SURE_CONFLICT.search(namesake.stem.removeprefix(file.path.stem)):
        return True
    with suppress(FileError), looking_into(namesake) as connection:
        first, last = revisions.first(connection), revisions.last(connection)
        return file.storage.read(lambda ours: revisions.has(ours, first) and not revisions.has(ours, last))
    return False
