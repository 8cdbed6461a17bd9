"""Looking after the open file: the lock that keeps a second window off it, and its backups."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QLockFile, QObject, Signal

from models.backups import Backups
from models.campaign_file import CampaignFile
from models.errors import FileError
from rules.state.campaign import Campaign


class Keeper(QObject):
    failed = Signal(object)  # a `FileError`, from a backup

    def __init__(self, home: Path, path: Path) -> None:
        """Raises `FileError` if another window has the file. The lock of one that crashed is taken over."""
        super().__init__()
        self.backups = Backups(home, path)
        with suppress(OSError):
            self.backups.folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(self.backups.folder / "open.lock"))
        self._lock.setStaleLockTime(0)
        if not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            raise FileError(path, "open-elsewhere")
        self._backed_up: Campaign | None = None
        self._copying: Thread | None = None

    def back_up(self, file: CampaignFile) -> None:
        """If one is due. Play goes on while a large file is copied."""
        busy = self._copying and self._copying.is_alive()
        if not busy and file.campaign is not self._backed_up and self.backups.is_due(datetime.now()):
            self._copying = Thread(target=self._copy, args=(file.campaign,))
            self._copying.start()

    def back_up_at_close(self, file: CampaignFile) -> None:
        """If there is anything new. Through the open connection, which works even if the file has been deleted."""
        self.wait()
        if file.campaign is not self._backed_up:
            with suppress(FileError):  # there is nobody left to tell, and the earlier backups stand
                self.backups.make(datetime.now(), file.copy_to)

    def _copy(self, campaign: Campaign) -> None:
        try:
            self.backups.make(datetime.now())
            self._backed_up = campaign
        except FileError as error:
            self.failed.emit(error)

    def wait(self) -> None:
        if self._copying:
            self._copying.join()

    def release(self) -> None:
        self.wait()
        self._lock.unlock()
