"""Noticing what befalls the open file, even while the GM is idle, and offering the way out."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import isValid

from gui.app.file_guard import Keeper
from gui.language import tr
from gui.widgets.basics import Action
from models.campaign_file import CampaignFile
from models.disk import free_name
from models.errors import FileError

# Polled, since the system's notices of change do not come from network shares, and end when a file is replaced.
_LOOK_EVERY = 1000  # ms


class FileWatch(QObject):
    troubled = Signal(object, str)  # a `FileError`, and what to say before it
    mended = Signal(str)  # what to say of it
    gave_way = Signal(object)  # the file is closed, and to be opened anew; the window's version is at this path
    found_conflicted_copy = Signal(object)

    def __init__(self, window: QWidget, file: CampaignFile, keeper: Keeper) -> None:
        super().__init__(window)
        self._window, self._file, self._keeper = window, file, keeper
        self._told: FileError | None = None
        self._spare_failure: FileError | None = None
        self._namesakes: set[tuple[Path, float]] = set()
        self._dialog: QDialog | None = None
        self._timer = QTimer(self, interval=_LOOK_EVERY)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        file.on_unreadable = self._unreadable
        keeper.copied.connect(self._after_backup, Qt.ConnectionType.QueuedConnection)
        keeper.spare_damaged.connect(self._renew_spare, Qt.ConnectionType.QueuedConnection)

    def stop(self) -> None:
        self._timer.stop()
        self._close_dialog()
        self.blockSignals(True)
        self.deleteLater()

    def look(self) -> None:
        trouble, spare = self._file.storage.look(), self._file.storage.spare
        if trouble is not self._told:
            self._told = trouble
            self._close_dialog()
            self.troubled.emit(trouble, "") if trouble else self.mended.emit(
                tr("The campaign's file is back as it was.")
            )
        elif trouble:
            return
        elif spare and spare.failure and not self._spare_failure:
            self._spare_failure = spare.failure
            self.troubled.emit(spare.failure, tr("This window can keep no spare copy of the campaign."))
        else:
            self._look_beside()

    def _look_beside(self) -> None:
        from models.versions import is_conflicted_copy, namesakes

        for path, changed in namesakes(self._file.path):
            if (path, changed) not in self._namesakes:
                self._namesakes.add((path, changed))
                if is_conflicted_copy(self._file, path):
                    self.found_conflicted_copy.emit(path)
                    return

    def _unreadable(self, error: FileError) -> None:
        """A screen is being drawn, so it is told afterwards."""
        if error is not self._told:
            QTimer.singleShot(0, self, lambda: self.troubled.emit(error, ""))

    def _after_backup(self, error: FileError | None) -> None:
        if not (error and self._timer.isActive()):
            return
        if error.path == self._file.path and self._file.storage.look(whole=error.why.code != "busy"):
            self.look()  # the cause matters more than the backup
        else:
            self.troubled.emit(error, tr("No backup was made."))

    def _renew_spare(self) -> None:
        storage = self._file.storage
        if self._timer.isActive() and storage.spare and not storage.look():
            storage.spare.copy_from(storage.path, storage.revision)

    # The choice

    def offer_choice(self, error: FileError) -> Action | None:
        """If the file is not the window's any more, and the window's version is whole: what asks the GM to choose."""
        storage = self._file.storage
        if error is not storage.trouble:
            return None
        self._told = error
        if error.why.code == "vanished" or not (storage.spare and storage.spare.is_sound()):
            return None
        return self._ask

    def _ask(self) -> None:
        from gui.app.two_versions import TwoVersions
        from models.versions import compare

        self._close_dialog()
        try:
            found = compare(self._file)
        except FileError as error:
            self._failed(error)
            return
        keep = partial(self._keep_ours, tr("damaged") if found.why_unreadable else tr("other version"))
        self._dialog = TwoVersions(self._window, self._file.path, found, keep, self._take_theirs)
        self._dialog.open()

    def _close_dialog(self) -> None:
        if self._dialog and isValid(self._dialog):
            self._dialog.reject()
        self._dialog = None

    def _aside(self, words: str) -> Path:
        path = self._file.path
        return free_name(path.with_stem(f"{path.stem} ({words} {datetime.now():%Y-%m-%d %H.%M})"))

    def _keep_ours(self, words: str) -> None:
        from models.versions import keep_ours

        if aside := self._settle(keep_ours, words):
            self._told = self._file.storage.trouble
            self.mended.emit(tr("The other version is kept as {name}.", name=aside.name))

    def _take_theirs(self) -> None:
        from models.versions import give_way

        if aside := self._settle(give_way, tr("this window's version")):
            for dialog in self._window.findChildren(QDialog):  # they are about the version that he has left
                dialog.reject()
            self.gave_way.emit(aside)

    def _settle(self, how: Callable[[CampaignFile, Path], None], words: str) -> Path | None:
        self._close_dialog()
        self._keeper.wait()
        if self._file.storage.look() is not self._told:  # it has changed again, so he did not choose between these
            self.look()
            return None
        try:
            how(self._file, aside := self._aside(words))
        except FileError as error:
            self._failed(error)
            return None
        return aside

    def _failed(self, error: FileError) -> None:
        self.troubled.emit(error, tr("Both versions are left as they were."))
