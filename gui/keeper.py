"""Looking after the open file: the lock that keeps a second window off it, and its backups."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from models.backups import Backups
from models.campaign_file import CampaignFile
from models.errors import FileError
from rules.campaign import Campaign


class Keeper:
    def __init__(self, home: Path, path: Path) -> None:
        """Raises `FileError` if another window has the file. The lock of one that crashed is taken over."""
        self.backups = Backups(home, path)
        with suppress(OSError):
            self.backups.folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(self.backups.folder / "open.lock"))
        self._lock.setStaleLockTime(0)
        if not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            raise FileError(path, "open-elsewhere")
        self._backed_up: Campaign | None = None

    def back_up(self, file: CampaignFile, *, closing: bool = False) -> None:
        """Every so often, and on closing if there is anything new. Raises `FileError`."""
        if file.campaign is not self._backed_up and (closing or self.backups.is_due(datetime.now())):
            self.backups.make(file, datetime.now())
            self._backed_up = file.campaign

    def release(self) -> None:
        self._lock.unlock()
