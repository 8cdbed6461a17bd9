"""Copies of a campaign that are made by themselves, and thinned as they age."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import dropwhile
from pathlib import Path
from typing import Literal

from models.campaign_file import SUFFIX, CampaignFile
from models.disk import free_name
from models.errors import FileError
from models.storage import checksums, revisions, rows
from models.storage.copies import check_whole, copy_checked, looking_into
from models.storage.spare import Spare

INTERVAL = timedelta(minutes=15)
_STAMP = "%Y-%m-%d %H.%M.%S"
_ALWAYS_KEPT = 5
# Up to this age, the first backup of each such period stays.
_THINNING = (
    (timedelta(days=1), "%F %H"),
    (timedelta(days=30), "%F"),
    (timedelta(days=365), "%G-%V"),
    (timedelta.max, "%Y-%m"),
)


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    made: datetime
    kind: Literal["backup", "spare", "remains"] = "backup"  # the remains are what is sound of the file itself


class Backups:
    """They are kept away from the campaign, so that losing its folder does not lose them."""

    def __init__(self, home: Path, campaign: Path) -> None:
        self._campaign = campaign
        self.folder = (
            home / "backups" / f"{campaign.stem[:40]} {hashlib.sha256(bytes(campaign.resolve())).hexdigest()[:8]}"
        )
        self.spare = self.folder / "spare.sqlite"

    def listed(self) -> list[Backup]:
        """The newest first."""
        found = []
        for path in self.folder.glob(f"*{SUFFIX}"):
            with suppress(ValueError):
                found.append(Backup(path, datetime.strptime(path.stem, _STAMP)))
        return sorted(found, key=lambda backup: backup.made, reverse=True)

    def to_restore(self, *, with_spare: bool) -> list[Backup]:
        """The newest first, from the newest that is sound. `with_spare` is for a campaign that cannot be played."""
        last = Spare(self.spare).last_revision() if with_spare else None
        spare = [Backup(self.spare, datetime.fromtimestamp(last.made), "spare")] if last else []
        found = list(dropwhile(_is_damaged, [*spare, *self.listed()]))
        with suppress(FileError):
            if with_spare and _is_damaged(Backup(self._campaign, datetime.min)):
                with looking_into(self._campaign) as connection:
                    checksums.check_present(connection)
                    found.append(
                        Backup(self._campaign, datetime.fromtimestamp(revisions.last(connection).made), "remains")
                    )
        return found

    def make(self, now: datetime, copy: Callable[[Path], None] | None = None) -> None:
        """A damaged file raises `FileError`, so it never adds a backup or thins the good ones out."""
        path = self.folder / f"{now.strftime(_STAMP)}{SUFFIX}"
        if not path.exists():
            (copy or partial(copy_checked, self._campaign))(path)
            self._thin(now)

    def is_due(self, now: datetime) -> bool:
        return not any(timedelta() <= now - backup.made < INTERVAL for backup in self.listed()[:1])

    def _thin(self, now: datetime) -> None:
        periods: set[str] = set()
        for backup in reversed(self.listed()[_ALWAYS_KEPT:]):
            period = backup.made.strftime(next(pattern for age, pattern in _THINNING if now - backup.made < age))
            if period in periods:
                with suppress(OSError):
                    backup.path.unlink()
            periods.add(period)

    def restore(self, backup: Backup, folder: Path) -> Path:
        """As a new file in this folder. Whatever is left of the campaign itself stays as it is."""
        path = free_name(folder / f"{self._campaign.stem} {backup.made.strftime(_STAMP)}{SUFFIX}")
        (_save_remains if backup.kind == "remains" else copy_checked)(backup.path, path)
        return path


def _save_remains(damaged: Path, path: Path) -> None:
    """The campaign as it stands, and those of its pictures that can be read."""
    with looking_into(damaged) as connection:
        checksums.check_present(connection)
        campaign = rows.campaign(connection)
    pictures = []
    for key in {
        *(it.portrait for it in campaign.characters.values()),
        *(it.background for it in campaign.encounters.values()),
        *(it.picture for it in campaign.subjects.values()),
        *(picture for it in campaign.saga.values() for picture in it.pictures),
    }:
        with suppress(FileError), looking_into(damaged) as connection:
            pictures.append(rows.blob(connection, key))
    CampaignFile.create(path, campaign, pictures).close()


def _is_damaged(backup: Backup) -> bool:
    try:
        check_whole(backup.path)
    except FileError:
        return True
    return False
