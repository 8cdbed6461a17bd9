"""Looking after the open file: the lock that keeps a second window off it, its spare and its backups."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from threading import Thread

from PySide6.QtCore import QLockFile, QObject, QSysInfo, Signal

from models.backups import Backups
from models.campaign_file import CampaignFile
from models.errors import FileError
from models.storage.revisions import Revision

LOCKED = ("open-elsewhere", "open-on-computer", "open-by-unknown")


class Keeper(QObject):
    copied = Signal(object)  # after a backup: None, or the `FileError` that stopped it
    spare_damaged = Signal()

    def __init__(self, home: Path, path: Path, *, anyway: bool = False) -> None:
        """Raises `FileError` if the file is locked, unless `anyway`. A crashed window's lock is taken over."""
        super().__init__()
        self.backups = Backups(home, path)
        self.spare = self.backups.spare
        with suppress(OSError):
            self.backups.folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(self.backups.folder / "open.lock"))
        self._lock.setStaleLockTime(0)
        if not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            if not anyway:
                raise self._locked(path)
            if not (self._lock.removeStaleLockFile() and self._lock.tryLock(0)):  # that window lives, and has the spare
                self.spare = self.spare.with_stem(f"{self.spare.stem} {token_hex(4)}")
        self._backed_up: Revision | None = None
        self._copying: Thread | None = None

    def _locked(self, path: Path) -> FileError:
        process, computer, _ = self._lock.getLockInfo()
        if process <= 0 or not computer:
            return FileError(path, "open-by-unknown")
        if computer in (QSysInfo.machineHostName(), os.environ.get("COMPUTERNAME")):  # on Windows, Qt writes the second
            return FileError(path, "open-elsewhere", process=str(process))
        return FileError(path, "open-on-computer", name=computer[:80])

    def back_up(self, file: CampaignFile) -> None:
        """If one is due. The first always is, since it checks the whole file. Play goes on meanwhile."""
        if (self._copying and self._copying.is_alive()) or file.storage.revision == self._backed_up:
            return
        if (not self._backed_up or self.backups.is_due(datetime.now())) and not file.storage.look():
            self._copying = Thread(target=self._copy, args=(file, file.storage.revision))
            self._copying.start()

    def _copy(self, file: CampaignFile, revision: Revision) -> None:
        try:
            self.backups.make(datetime.now())
        except FileError as error:
            self.copied.emit(error)
            return
        self._backed_up = revision
        if file.storage.spare and not file.storage.spare.is_sound():
            self.spare_damaged.emit()
        self.copied.emit(None)

    def close(self, file: CampaignFile) -> None:
        """With a last backup if there is anything new, which works whatever has befallen the file."""
        self.wait()
        with suppress(FileError):  # there is nobody left to tell, and the earlier backups stand
            if file.storage.revision != self._backed_up:
                self.backups.make(datetime.now(), file.copy_to)
            if file.storage.spare and self.spare != self.backups.spare:
                file.storage.spare.discard()
        file.close()
        self.release()

    def wait(self) -> None:
        if self._copying:
            self._copying.join()

    def release(self) -> None:
        self.wait()
        self._lock.unlock()
